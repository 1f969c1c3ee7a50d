// What one player may do at another's cost, short of a fight.

import {
  defineAction,
  defineCommand,
  type Entity,
  fold,
  isRefusal,
  loggedOut,
  type ModuleApi,
  notSelf,
  optional,
  permitted,
  phrase,
  playerNamed,
  type Refusal,
  refusal,
  the,
  transientField,
  validate,
} from "../../../sdk.js";
import { fightSettings, hasFights } from "./components.js";
import { says } from "./messages.js";
import { playerBehind } from "./state.js";

const TRUSTED = transientField<readonly Entity[]>("trusted");
const MAX_TRUSTED = 50;

const trustedBy = (who: Entity): Entity[] => (who.get(TRUSTED) ?? []).filter((each) => !each.destroyed);

/** Whether `actor` may do what costs `player` something. */
export function mayImpose(actor: Entity, player: Entity): boolean {
  const behind = playerBehind(actor);
  if (fightSettings.of(actor.world)?.players === "always") return true;
  return (
    behind !== undefined && (behind === player || behind.isBuilder || trustedBy(player).includes(behind))
  );
}

/** The refusal of an act that costs a player or their pet, unless it is the world's doing or they have agreed. */
export function unwelcome(actor: Entity, target: Entity, reason: string): Refusal | undefined {
  const [behind, player] = [playerBehind(actor), playerBehind(target)];
  if (!behind || !player || mayImpose(actor, player)) return undefined;
  const cure = hasFights(actor.world) ? ` ${says.howToConsent({ player, name: fold(behind.name) })}` : "";
  return refusal("no-consent", reason + cure, target);
}

/** Gives the actor's consent to `player`, or takes it back. */
export const consent = defineAction({
  name: "consent",
  roles: { player: notSelf },
  perform(turn, { actor, player }) {
    const trusted = trustedBy(actor);
    const rest = trusted.filter((each) => each !== player);
    const agrees = rest.length === trusted.length;
    turn.world.set(actor, TRUSTED, agrees ? [...rest, player].slice(-MAX_TRUSTED) : rest);
    turn.tell(
      agrees ? says.consented({ player: player.name }) : says.consentWithdrawn({ player: player.name }),
    );
  },
  isPrivate: true,
});

export const consentVerb = defineCommand({
  verb: "consent",
  summary: "Let a player empty your corpse, until you leave the world. Type it again to take that back.",
  help: "They can then also lock you in, give you what cannot be dropped, and cast a friend's spell on you that does harm. Alone, it lists those who have your consent.",
  group: "Company",
  isOffered: hasFights,
  args: { player: optional(phrase()) },
  perform(turn, { player }) {
    const { actor } = turn;
    if (player === undefined) return turn.tell(says.consents({ names: trustedBy(actor).map(the) }));
    const other = playerNamed(actor, player, notSelf);
    return isRefusal(other) ? other : turn.perform(consent, { player: other });
  },
});

export function addConsent(api: ModuleApi): void {
  api.on(loggedOut, (_, { actor }) => api.world.set(actor, TRUSTED, undefined));
  api.guard({
    name: "no-burden",
    acts: ["give"],
    test({ actor, thing, other }) {
      if (!other?.isPlayer) return undefined;
      if (other.contents.size >= Math.max(100, api.world.limits.carriedThings / 2))
        return unwelcome(actor, other, says.overloaded({ player: other.name }));
      // A room may forbid dropping too, but only a thing that does so itself stays with whoever gets it.
      return validate(permitted("drop"), { actor: other, thing })?.culprit === thing
        ? unwelcome(actor, other, says.burdened({ player: other.name, thing }))
        : undefined;
    },
  });
}

import {
  areaOf,
  commanded,
  type Entity,
  entered,
  extensionPoint,
  loggedIn,
  loggedOut,
  type ModuleApi,
  type TurnContext,
  validate,
} from "../../../sdk.js";
import { leaderOf } from "../../social/following/index.js";
import { hasTrait, isConcealedFrom } from "../effects/index.js";
import { alignmentOf, hasVitals, isAsleep, isHelpless } from "../vitals/index.js";
import { type Blow, isSlain, landBlows, startFight, strike } from "./blows.js";
import { canAttack } from "./checks.js";
import { hasFights, isPeaceful, roundLength, temperKey } from "./components.js";
import { fightRulesOf } from "./fight-rules.js";
import { tryToFlee, wantsToFlee } from "./fleeing.js";
import { followLostLinks, isPaused, pauseLostLinks } from "./lost-links.js";
import {
  disengage,
  foeOf,
  hasTemper,
  isRivalOf,
  masterOf,
  RIVALS,
  ROUNDS,
  STUNNED_UNTIL,
  wakeRoom,
} from "./state.js";

/** What a tactic may do in a round, on average, so that `consider` can allow for it. */
export interface Threat {
  /** In percent of rounds. */
  readonly chance: number;
  readonly damage?: number;
  readonly heals?: number;
  /** What the foe loses of their bonus to hit, from then on. */
  readonly hinders?: number;
}

/** Gives a character something else to do in a round that it fights in, such as a spell. */
export interface Tactic {
  readonly name: string;
  use(ctx: TurnContext, character: Entity, foe: Entity): void;
  /** It only reads. */
  threats?(character: Entity, foe: Entity): Threat[];
}
export const TACTICS = extensionPoint<Tactic>("tactics", ({ name }) => name);

const isStunned = (ctx: TurnContext, who: Entity): boolean => (who.get(STUNNED_UNTIL) ?? 0) > ctx.now;

const mayAttack = (actor: Entity, thing: Entity): boolean =>
  !isConcealedFrom(actor, thing) && !validate(canAttack, { actor, thing });

/** Whether it would go for this player unprovoked. Those who sneak get by, unless it bears them a grudge. */
function hates(character: Entity, player: Entity): boolean {
  if (isRivalOf(character, player)) return true;
  const alignment = alignmentOf(player);
  const side = alignment >= 350 ? "hates-good" : alignment <= -350 ? "hates-evil" : "hates-neutral";
  if (!hasTemper(character, "aggressive") && !hasTemper(character, side)) return false;
  // A coward picks only on the sleeping.
  if (hasTemper(character, "cowardly") && !isAsleep(player)) return false;
  return !hasTrait(player, "sneaking") || hasTrait(character, "sees-hidden");
}

/** Whom a character that is not fighting would attack now. */
function quarryOf(character: Entity, present: readonly Entity[]): Entity | undefined {
  if (isAsleep(character) || isHelpless(character)) return undefined;
  const master = masterOf(character);
  const choices = master
    ? present.filter((other) => other === foeOf(master))
    : present.filter(
        (other) =>
          other.isPlayer &&
          (hates(character, other) || (hasTemper(character, "helpful") && foeOf(other)?.isPlayer === false)),
      );
  return choices.find((other) => mayAttack(character, other));
}

const mayStartFights = (who: Entity): boolean =>
  !who.isPlayer && (temperKey.of(who) !== undefined || leaderOf(who) !== undefined) && hasVitals(who);

/** Whether a room needs rounds: there is a fight, or a player beside someone who might start one. */
export function isTense(room: Entity): boolean {
  let hasPlayer = false;
  let hasThreat = false;
  for (const who of room.occupants) {
    if (foeOf(who)) return true;
    hasPlayer ||= who.isPlayer && !who.isBuilder;
    hasThreat ||=
      !who.isPlayer &&
      (Boolean(who.get(RIVALS)?.length) ||
        (temperKey.of(who)?.some((temper) => temper === "aggressive" || temper.startsWith("hates")) ??
          false));
  }
  return hasPlayer && hasThreat && !isPeaceful(room);
}

function playRound(ctx: TurnContext, room: Entity): void {
  const present = [...room.occupants];
  pauseLostLinks(ctx, present);
  for (const who of present) {
    const quarry = mayStartFights(who) && !foeOf(who) && quarryOf(who, present);
    if (quarry) ctx.onBehalfOf(who, () => startFight(ctx, who, quarry));
  }
  const blows: Blow[] = [];
  for (const who of fightRulesOf(ctx.world)?.inOrder(present) ?? present) {
    // A reload may have made either of them someone who cannot fight.
    const faced = foeOf(who);
    if (faced && (!hasVitals(who) || !hasVitals(faced) || isPeaceful(room))) disengage(who);
    const foe = foeOf(who);
    if (!foe || isPaused(who) || isSlain(who) || isSlain(foe) || isStunned(ctx, who)) continue;
    ctx.onBehalfOf(who, () => {
      if (!foeOf(foe)) startFight(ctx, who, foe);
      blows.push(strike(ctx, who, foe));
    });
  }
  landBlows(ctx, room, blows);
  for (const who of present) {
    if (who.destroyed || who.outermost !== room || !foeOf(who) || isStunned(ctx, who)) continue;
    if (!isPaused(who)) ctx.onBehalfOf(who, () => fleeOrUseTactics(ctx, who));
  }
}

function fleeOrUseTactics(ctx: TurnContext, who: Entity): void {
  if (wantsToFlee(who) && tryToFlee(ctx, who)) return;
  for (const tactic of who.isPlayer ? [] : ctx.world.registry(TACTICS).all()) {
    const foe = foeOf(who);
    if (foe) tactic.use(ctx, who, foe);
  }
}

/** Each room has a timer of its own, and only while it is tense, so fights are spread out and peace costs nothing. */
export function keepRounds(api: ModuleApi): void {
  const timed = new Set<Entity>();
  const wake = (room: Entity): void => {
    if (timed.has(room)) return;
    timed.add(room);
    api.after(
      roundLength(api.world),
      (ctx) => {
        timed.delete(room);
        if (room.destroyed || !hasFights(api.world) || !isTense(room)) return;
        // First, so that a round that is undone does not end the fight.
        wake(room);
        playRound(ctx, room);
      },
      areaOf(room.blueprint.path),
    );
  };
  const notice = (ctx: TurnContext, room: Entity): void => {
    if (hasFights(api.world) && !timed.has(room) && isTense(room)) wakeRoom(ctx, room);
  };
  api.add(ROUNDS, wake);
  followLostLinks(api);
  api.on(entered, (ctx, { actor, from, to }) => {
    if (!hasFights(api.world)) return;
    if (!foeOf(actor)) disengage(actor, from);
    notice(ctx, to);
  });
  api.on(loggedIn, (ctx, { actor }) => notice(ctx, actor.outermost));
  // A reset or a rule may have put something beside them.
  api.on(commanded, (ctx, { actor }) => {
    if (actor.outermost.occupants.size <= 20) notice(ctx, actor.outermost);
  });
  api.on(loggedOut, (_, { actor }) => api.world.set(actor, RIVALS, undefined));
}

import {
  type ActorEvent,
  type Entity,
  isRefusal,
  narrated,
  passage,
  savedField,
  type TurnContext,
  travel,
  usableExits,
} from "../../../sdk.js";
import { hasLuck, worded } from "../../basics/ruleset/index.js";
import { healthOf, vitalOf } from "../vitals/index.js";
import { fightSettings, messageFor } from "./components.js";
import { fightRulesOf } from "./fight-rules.js";
import { says } from "./messages.js";
import { disengage, foeOf, hasTemper, setFoe } from "./state.js";

export const WIMPY = savedField<number>("wimpy");

/** The actor has fled from a fight. */
export const fled = worded<ActorEvent & { foe?: Entity }>("flee");
const fumbled = narrated<ActorEvent>("flee-failed", says.fumbled);

/** Makes for any exit that `walk` would allow. Says whether they got away. */
export function tryToFlee(ctx: TurnContext, actor: Entity): boolean {
  const room = actor.outermost;
  const foe = foeOf(actor);
  // The guard that keeps a fighter from walking off must not stop this.
  setFoe(actor, undefined);
  const ways = usableExits(actor, room)
    .map(({ name }) => passage(actor, name))
    .flatMap((way) => (isRefusal(way) || way.to === room ? [] : way));
  const chance =
    fightRulesOf(ctx.world)?.chanceToFlee(actor, ways.length) ?? fightSettings.of(ctx.world)?.flee ?? 75;
  const way = hasLuck(ctx, chance) ? ways[Math.floor(ctx.random() * ways.length)] : undefined;
  if (!way) {
    setFoe(actor, foe);
    ctx.emit(fumbled, { actor });
    return false;
  }
  ctx.emit(fled, { actor, foe, template: messageFor(ctx.world, "flee") });
  disengage(actor);
  travel(ctx.as(actor), way.to, way.exit);
  return true;
}

export const wantsToFlee = (who: Entity): boolean =>
  who.isPlayer
    ? vitalOf(who, "hp") < (who.get(WIMPY) ?? 0)
    : hasTemper(who, "cowardly") && healthOf(who) < 0.25;

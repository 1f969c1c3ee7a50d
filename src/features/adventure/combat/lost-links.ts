// A player's part in a fight stands still from when their link is lost until their next command.

import {
  commanded,
  type Entity,
  isLinkDown,
  loggedIn,
  loggedOut,
  type ModuleApi,
  type TurnContext,
  transientField,
} from "../../../sdk.js";
import { changeVital, hasVitals, vitalOf } from "../vitals/index.js";
import { landBlows, startFight, strike } from "./blows.js";
import { isPeaceful } from "./components.js";
import { refuse, says } from "./messages.js";
import { disengage, foeOf, STUNNED_UNTIL, setFoe, wakeRoom } from "./state.js";

interface Pause {
  readonly foe?: Entity;
  readonly hp: number;
  readonly mana: number;
}
const PAUSE = transientField<Pause>("fightPaused");

export const isPaused = (who: Entity): boolean => who.get(PAUSE) !== undefined;

function pause(who: Entity): void {
  if (isPaused(who)) return;
  who.world.set(who, PAUSE, { foe: foeOf(who), hp: vitalOf(who, "hp"), mana: vitalOf(who, "mana") });
}

/** Keeps them facing their foe, so that they cannot walk off, and takes back what time has healed. */
function holdStill(ctx: TurnContext, who: Entity): Entity | undefined {
  const paused = who.get(PAUSE);
  if (!paused?.foe) return undefined;
  setFoe(who, paused.foe);
  const foe = foeOf(who);
  if (!foe || !hasVitals(who)) {
    setFoe(who, undefined);
    ctx.world.set(who, PAUSE, { ...paused, foe: undefined });
    return undefined;
  }
  for (const vital of ["hp", "mana"] as const)
    changeVital(ctx, who, vital, Math.min(0, paused[vital] - vitalOf(who, vital)));
  return foe;
}

/** Before a round: those who faced a player with no link turn on someone else, or wait. */
export function pauseLostLinks(ctx: TurnContext, present: readonly Entity[]): void {
  for (const who of present) if (who.isPlayer && hasVitals(who) && isLinkDown(who)) pause(who);
  const paused = present.filter(isPaused);
  for (const who of paused) setFoe(who, undefined);
  for (const who of paused) disengage(who);
  for (const who of paused) holdStill(ctx, who);
}

export function followLostLinks(api: ModuleApi): void {
  api.guard({
    name: "link-up",
    acts: ["attack", "steal"],
    test: ({ thing }) => (isPaused(thing) ? refuse.linkDown({ thing }) : undefined),
  });
  // One who is parked keeps their foe, which shows again only once they are back beside it.
  api.on(loggedOut, (_, { actor }) => {
    if (hasVitals(actor)) pause(actor);
  });
  api.on(loggedIn, (ctx, { actor }) => {
    const paused = actor.get(PAUSE);
    if (!paused) return;
    api.world.set(actor, PAUSE, { ...paused, foe: foeOf(actor) });
    disengage(actor);
    const foe = holdStill(ctx, actor);
    if (!foe) return api.world.set(actor, PAUSE, undefined);
    ctx.as(actor).tell(says.stillFighting({ foe }));
    wakeRoom(ctx, actor.outermost);
  });
  api.on(commanded, (ctx, { actor }) => {
    if (!isPaused(actor) || isLinkDown(actor)) return;
    api.world.set(actor, PAUSE, undefined);
    const foe = foeOf(actor);
    if (!foe || !hasVitals(foe) || isPeaceful(actor.outermost)) return;
    startFight(ctx, actor, foe);
    // Without this blow, hanging up between rounds would let a player act and never be answered.
    if (foeOf(foe) === actor && (foe.get(STUNNED_UNTIL) ?? 0) <= ctx.now)
      landBlows(ctx, actor.outermost, [strike(ctx, foe, actor)]);
  });
}

// A character that has been charmed goes back to where it was, once it serves no one.

import {
  type Entity,
  homeOf,
  loggedOut,
  type ModuleApi,
  onTimer,
  savedField,
  savedTimer,
  startTimer,
  type TurnContext,
  travel,
} from "../../../sdk.js";
import { leaderOf, retinueOf, setLeader } from "../../social/following/index.js";
import { foeOf, masterOf } from "../combat/index.js";
import { effectEnded, endTrait, givesTrait, hasTrait } from "../effects/index.js";
import { refuse, says } from "./messages.js";

/** The id of the room that it was led away from. A pet that was bought has none. */
const CHARMED_IN = savedField<number>("charmedIn");
/** By the character's id, while a fight keeps it from going. */
const GOING_HOME = savedTimer("going-home");
const RETRY = 5000;

export function enthral(who: Entity, master: Entity): void {
  if (!who.isPlayer && !who.get(CHARMED_IN) && !masterOf(who))
    who.world.set(who, CHARMED_IN, who.outermost.id);
  setLeader(who, master);
}

/** Ends a charm that a spell laid. */
export function release(ctx: TurnContext, who: Entity): void {
  if (who.get(CHARMED_IN)) endTrait(ctx, who, "charmed");
}

function goHome(ctx: TurnContext, who: Entity): void {
  if (who.destroyed || who.isPlayer || hasTrait(who, "charmed")) return;
  if (foeOf(who)) {
    startTimer(ctx, GOING_HOME, String(who.id), RETRY, {});
    return;
  }
  const home = ctx.world.entity(who.get(CHARMED_IN) ?? 0) ?? homeOf(who);
  ctx.world.set(who, CHARMED_IN, undefined);
  if (home?.isRoom && who.outermost.isRoom && who.outermost !== home) travel(ctx.as(who), home);
}

export function addCharms(api: ModuleApi): void {
  api.on(effectEnded, (ctx, { actor, effect }) => {
    if (!givesTrait(api.world, effect, "charmed") || hasTrait(actor, "charmed")) return;
    const master = leaderOf(actor);
    if (master) ctx.as(master).tell(says.charmEnded({ thing: actor }));
    setLeader(actor, undefined);
    goHome(ctx, actor);
  });
  onTimer(api, GOING_HOME, (ctx, _, id) => {
    const who = ctx.world.entity(Number(id));
    if (who) goHome(ctx, who);
  });
  // First, while they still follow.
  api.on(
    loggedOut,
    (ctx, { actor }) => {
      for (const each of retinueOf(actor)) release(ctx, each);
    },
    1,
  );
  // A player could otherwise lead something fierce to another, and let it go.
  api.guard({
    name: "led-astray",
    acts: ["attack", "steal"],
    test: ({ actor }) =>
      actor.get(CHARMED_IN) && !masterOf(actor) && !foeOf(actor) ? refuse.dazed() : undefined,
  });
}

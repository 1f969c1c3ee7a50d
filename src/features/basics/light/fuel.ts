import {
  canSee,
  defineEvent,
  type Entity,
  eyesOf,
  loggedIn,
  loggedOut,
  type ModuleApi,
  onTimer,
  savedField,
  savedTimer,
  startTimer,
  stopTimer,
  type TurnContext,
  took,
} from "../../../sdk.js";
import { tellOfChange } from "./changes.js";
import { light } from "./components.js";
import { says } from "./messages.js";
import { isShining, LIT } from "./shining.js";

/** Milliseconds of light that a lamp has left, as of when it last stopped burning. */
const FUEL = savedField<number>("fuel", { safe: true });
const BURNING = savedTimer("lamps");

const wentOut = defineEvent<{ thing: Entity }>({
  type: "burn-out",
  audience: ({ thing }) => [...thing.outermost.occupants].filter((who) => canSee(eyesOf(who), thing)),
  render: ({ thing }) => says.wentOut({ thing }),
});

export const isSpent = (lamp: Entity): boolean => lamp.get(FUEL) === 0;

const dueOf = (lamp: Entity): number | undefined =>
  lamp.world.records.get(BURNING.table, String(lamp.id))?.due;

export function startBurning(ctx: TurnContext, lamp: Entity): void {
  const { burns, always } = light.of(lamp) ?? {};
  if (burns && !always && isShining(lamp) && dueOf(lamp) === undefined)
    ctx.world.asUpkeep(() => startTimer(ctx, BURNING, String(lamp.id), lamp.get(FUEL) ?? burns * 1000, {}));
}

export function stopBurning({ world, now }: TurnContext, lamp: Entity): void {
  const due = light.of(lamp) && dueOf(lamp);
  if (due === undefined) return;
  world.asUpkeep(() => stopTimer(world, BURNING, String(lamp.id)));
  world.set(lamp, FUEL, Math.max(1, due - now));
}

export function burnLamps(api: ModuleApi): void {
  onTimer(api, BURNING, (ctx, _, id) => {
    const thing = ctx.world.entity(Number(id));
    if (!thing || !light.of(thing)?.burns) return;
    ctx.emit(wentOut, { thing });
    ctx.world.set(thing, LIT, false);
    ctx.world.set(thing, FUEL, 0);
    tellOfChange(ctx, thing.outermost);
  });
  // A lamp that was placed lit burns no fuel until someone takes it.
  api.on(took, (ctx, { things }) => {
    for (const thing of things) startBurning(ctx, thing);
  });
  api.on(loggedOut, (ctx, { actor }) => {
    for (const thing of actor.descendants()) stopBurning(ctx, thing);
  });
  api.on(loggedIn, (ctx, { actor }) => {
    const lamps = actor.descendants().filter((thing) => light.of(thing)?.burns && isShining(thing));
    // In a turn of its own, since logging in must work while the world is read-only.
    if (lamps.length) ctx.as(actor).next((turn) => void lamps.map((lamp) => startBurning(turn, lamp)));
  });
}

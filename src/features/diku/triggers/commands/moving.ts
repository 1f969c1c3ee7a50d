import {
  arrivalRoom,
  arrivedIn,
  destinationOf,
  doorOf,
  type Entity,
  prepareArrival,
  type TurnContext,
} from "../../../../sdk.js";
import { disengage, foeOf } from "../../../adventure/combat/index.js";
import { takeStep } from "../../../basics/exploration/index.js";
import { leaderOf, setLeader } from "../../../social/following/index.js";
import { characterOrWarn, findPlace, notFound, objectNear, objectsIn, peopleIn } from "../finding.js";
import { fire, fireLoadsIn } from "../firing.js";
import { argumentsIn, firstArgument, lower } from "../language/words.js";
import type { Run } from "../run.js";
import { MEMORIES, QUARRY } from "../state.js";
import { attack } from "./fighting.js";

/** tbaMUD shows nothing of the new room. Those who follow arrivals must still learn of it. */
const placedIn: typeof arrivedIn = { ...arrivedIn, render: () => undefined };

function place(run: Run, who: Entity, named: Entity): void {
  const { ctx, world } = run;
  const room = who.env && run.reaches(who) ? arrivalRoom(ctx.as(who), named) : undefined;
  if (!room) return;
  disengage(who);
  prepareArrival(ctx.as(who), room);
  world.move(who, room);
  ctx.emit(placedIn, { actor: who, room });
  fireLoadsIn(ctx, room);
  fire(ctx, room, "enter", { actor: who, direction: "none" });
}

export function teleport(run: Run, text: string): void {
  const [name = "", where = ""] = argumentsIn(text);
  const room = findPlace(run, where) ?? notFound(run, "room", where);
  if (!room) return;
  const people =
    lower(name) !== "all" ? [characterOrWarn(run, name)] : room === run.here ? [] : peopleIn(run.here);
  for (const who of people) if (who) place(run, who, room);
}

export function goto(run: Run, text: string): void {
  const [where] = firstArgument(text);
  const room = findPlace(run, where) ?? notFound(run, "room", where);
  if (room) place(run, run.self, room);
}

/** An object moves itself, and a room moves what lies in it. */
export function move(run: Run, text: string): void {
  const { self } = run;
  const words = argumentsIn(text);
  const [name = "", where = ""] = self.isRoom ? words : ["self", ...words];
  const room = findPlace(run, where) ?? notFound(run, "room", where);
  if (!room) return;
  const things =
    lower(name) === "all" ? objectsIn(self) : [objectNear(run, name) ?? notFound(run, "object", name)];
  for (const thing of things) {
    if (!thing || !run.reaches(thing)) continue;
    run.world.move(thing, room);
  }
}

function target(run: Run, text: string): Entity | undefined {
  const [name] = firstArgument(text);
  return characterOrWarn(run, name);
}

export function follow(run: Run, text: string): void {
  const leader = target(run, text);
  if (leader) setLeader(run.self, leader === run.self || leaderOf(leader) === run.self ? undefined : leader);
}

export function hunt(run: Run, text: string): void {
  const quarry = target(run, text);
  if (quarry && !foeOf(run.self)) run.world.set(run.self, QUARRY, quarry.id);
}

const MAX_MEMORIES = 50;

export function remember(run: Run, text: string): void {
  const { self, world } = run;
  const who = target(run, text);
  if (who)
    world.set(self, MEMORIES, [
      ...(self.get(MEMORIES) ?? []).slice(1 - MAX_MEMORIES),
      [who.id, firstArgument(text)[1]],
    ]);
}

export function forget(run: Run, text: string): void {
  const who = target(run, text);
  if (who) forgetAbout(run.self, who);
}

export function forgetAbout(character: Entity, who: Entity): void {
  const kept = character.get(MEMORIES)?.filter(([id]) => id !== who.id);
  character.world.set(character, MEMORIES, kept?.length ? kept : undefined);
}

const MAX_ROOMS_SEARCHED = 500;

function firstStep(from: Entity, to: Entity): string | undefined {
  const steps = new Map<Entity, string | undefined>([[from, undefined]]);
  for (const [room, step] of steps) {
    if (room === to || steps.size > MAX_ROOMS_SEARCHED) break;
    for (const exit of room.exits ?? []) {
      const next = destinationOf(room, exit);
      if (next && !steps.has(next) && !doorOf(room, exit)?.isClosed) steps.set(next, step ?? exit.name);
    }
  }
  return steps.get(to);
}

/** Takes a hunter one room nearer to its quarry, and attacks there. It gives up if there is no way. */
export function pursue(ctx: TurnContext, hunter: Entity): void {
  const quarry = ctx.world.entity(hunter.get(QUARRY) ?? 0);
  if (foeOf(hunter)) return;
  const step = quarry?.env && firstStep(hunter.outermost, quarry.env);
  if (step) takeStep(ctx.as(hunter), step);
  if (hunter.destroyed) return;
  const hasFound = quarry?.env !== undefined && quarry.env === hunter.env;
  if (hasFound) attack(ctx, hunter, quarry);
  if (hasFound || !step) ctx.world.set(hunter, QUARRY, undefined);
}

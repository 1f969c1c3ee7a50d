// Chooses which of an entity's triggers run, and starts them.

import {
  confinementOf,
  Entity,
  isInEffect,
  isMeantForArea,
  isObscured,
  type TurnContext,
} from "../../../sdk.js";
import { hasTrait, isConcealedFrom } from "../../adventure/effects/index.js";
import { IN_USE } from "../../basics/equipment/index.js";
import { isRunning } from "./budget.js";
import { splitCommand } from "./commands/acting.js";
import { drive } from "./driver.js";
import { extraOf } from "./fields/table.js";
import { isObject, uidOf } from "./finding.js";
import { isSealed, lower, seal, unseal } from "./language/words.js";
import { trace } from "./reporting.js";
import { type Frame, Run } from "./run.js";
import { LOADED, mayHaveTriggers, triggersOf, type Variable } from "./state.js";
import { hasType, kindOf, type Trigger, titleOf } from "./types.js";
import { setObjectTimer, waitingFrame } from "./waits.js";

/** The variables that a script starts with. `when` replaces the usual test, which is the trigger's chance. */
export interface Occasion {
  when?(trigger: Trigger): boolean;
  readonly [variable: string]: Entity | string | number | Occasion["when"];
}

export const always = (): boolean => true;

export const notices = (eyes: Entity, other: Entity): boolean =>
  eyes === other || (!isObscured(eyes, other) && !isConcealedFrom(eyes, other));

/** A trigger that is running or waiting is not set off again. */
const isFree = (owner: Entity, { key }: Trigger): boolean =>
  !isRunning(owner, key) && !waitingFrame(owner, key);

export function startScript(
  ctx: TurnContext,
  owner: Entity,
  { key, name, script }: Frame["trigger"],
  occasion: Occasion,
): number {
  const locals = Object.entries(occasion).flatMap(([variable, value]): Variable[] =>
    value === undefined || typeof value === "function"
      ? []
      : [[variable, value instanceof Entity ? uidOf(value) : String(value), 0]],
  );
  const run = new Run(ctx, owner, {
    trigger: { key, name, script },
    locals,
    at: 0,
    depth: 1,
    context: 0,
    loops: 0,
    rounds: {},
  });
  if (occasion.actor instanceof Entity && typeof occasion.cmd === "string")
    run.typed = `${occasion.actor.id} ${lower(occasion.cmd)}`;
  trace(run, `${titleOf(run.frame.trigger)} starts on ${owner.path}.`);
  return drive(run);
}

/** Runs each trigger that suits in its turn, as its result is asked for. */
export function* results(
  ctx: TurnContext,
  owner: Entity,
  types: readonly string[],
  occasion: Occasion,
): Generator<number> {
  const kind = kindOf(owner);
  const { when = ({ number }: Trigger) => ctx.random() * 100 < number } = occasion;
  for (const trigger of triggersOf(owner)) {
    if (!types.some((type) => hasType(trigger, kind, type))) continue;
    if (owner.destroyed || !owner.outermost.isRoom || !isInEffect(owner)) return;
    if (owner.isLiving && hasTrait(owner, "charmed") && !types.includes("load")) return;
    if (isFree(owner, trigger) && when(trigger)) yield startScript(ctx, owner, trigger, occasion);
  }
}

/** Runs the first trigger that suits, and gives what it returned, or nothing if there was none. */
export function fire(
  ctx: TurnContext,
  owner: Entity,
  type: string,
  occasion: Occasion = {},
): number | undefined {
  if (mayHaveTriggers(owner)) for (const result of results(ctx, owner, [type], occasion)) return result;
  return undefined;
}

/** Runs all that suit, and says whether none returned 0. */
export const fireEach = (ctx: TurnContext, owner: Entity, type: string, occasion: Occasion): boolean =>
  ![...results(ctx, owner, [type], occasion)].includes(0);

export const hasTriggerOfType = (owner: Entity, type: string): boolean =>
  mayHaveTriggers(owner) && triggersOf(owner).some((trigger) => hasType(trigger, kindOf(owner), type));

/** Those in a room that have triggers, in the order in which they are asked. */
export function scriptedPeople(room: Entity): Entity[] {
  const people: Entity[] = [];
  for (const who of room.occupants) if (mayHaveTriggers(who)) people.push(who);
  return people.reverse();
}

export function scriptedObjects(holder: Entity): Entity[] {
  const objects: Entity[] = [];
  for (const thing of holder.contents) if (!thing.isLiving && mayHaveTriggers(thing)) objects.push(thing);
  return holder.isRoom ? objects : objects.reverse();
}

/** Once in its life: a load trigger, a room's first reset, and the start of an object's timer. */
export function fireLoad(ctx: TurnContext, owner: Entity): void {
  if (owner.destroyed || !mayHaveTriggers(owner) || owner.get(LOADED)) return;
  const type = owner.isRoom ? "reset" : "load";
  const hours = isObject(owner) && hasTriggerOfType(owner, "timer") ? Number(extraOf(owner).timer ?? 0) : 0;
  if (!(hours > 0) && !hasTriggerOfType(owner, type)) return;
  ctx.world.set(owner, LOADED, true);
  if (hours > 0) setObjectTimer(ctx, owner, hours);
  fire(ctx, owner, type);
}

/** What resets have placed is loaded as far as scripts know when a player first comes near. */
export function fireLoadsIn(ctx: TurnContext, room: Entity): void {
  for (const entity of [...room.descendants(), room]) fireLoad(ctx, entity);
}

/** The bits of an object's number that say where it must be for its command trigger to work. */
const WHILE_USED = 1;
const WHILE_CARRIED = 2;
const WHILE_IN_ROOM = 4;

/** A trigger teaches the word that is its argument, and any that its script could compare the command with. */
const names = ({ argument, script }: Trigger, word: string): boolean =>
  `${argument} ${script}`
    .toLowerCase()
    .split(/[^\p{L}\p{N}-]+/u)
    .includes(word);

/** Says whether a trigger took the command. One that returns 0 lets it pass. What a player typed must be sealed. */
export function fireCommand(ctx: TurnContext, actor: Entity, line: string): boolean {
  const room = actor.outermost;
  const carried = scriptedObjects(actor);
  const owners = [
    ...[room].filter(mayHaveTriggers),
    ...scriptedPeople(room).filter((who) => who !== actor),
    ...carried.filter((thing) => thing.get(IN_USE)),
    ...carried.filter((thing) => !thing.get(IN_USE)),
    ...scriptedObjects(room),
  ];
  if (!owners.length) return false;
  const [word, rest] = splitCommand(line);
  const command = lower(word);
  for (const owner of owners) {
    const place = owner.get(IN_USE) ? WHILE_USED : owner.env === actor ? WHILE_CARRIED : WHILE_IN_ROOM;
    const when = (trigger: Trigger): boolean => {
      const { argument, number } = trigger;
      return (
        argument !== "" &&
        (argument.startsWith("*") || command.startsWith(argument.toLowerCase())) &&
        (!isObject(owner) || (number & place) !== 0) &&
        (!actor.isPlayer ||
          !confinementOf(owner) ||
          isMeantForArea(actor, unseal(line), (lead) => names(trigger, lead)))
      );
    };
    for (const result of results(ctx, owner, ["command"], {
      when,
      actor,
      cmd: isSealed(word) ? seal(command) : command,
      arg: rest,
    })) {
      if (result) return true;
      if (owner.isRoom) break;
    }
  }
  return false;
}

// What `%name.field(argument)%` comes to.

import { Entity, excerpt, The } from "../../../../sdk.js";
import { gameDay, gameHour } from "../../../adventure/weather/index.js";
import { vnumOf } from "../catalogue.js";
import { countObjects, findAnything, findRoom, objectsIn, peopleIn, uidOf } from "../finding.js";
import { notices } from "../firing.js";
import { isSealed, lower, toNumber } from "../language/words.js";
import { trace } from "../reporting.js";
import type { Run } from "../run.js";
import { WORLD_ID } from "../statements.js";
import { kindOf, type OwnerKind } from "../types.js";
import { CHARACTER_FIELDS } from "./character.js";
import { OBJECT_FIELDS } from "./object.js";
import { ROOM_FIELDS } from "./room.js";
import type { FieldReader, FieldTable } from "./table.js";
import { TEXT_FIELDS } from "./text.js";

/** Each stands for the command of that name for the script's kind of owner: `%echo%` is `wecho` in a room. */
export const COMMAND_VARIABLES =
  "door force load purge teleport damage send echo echoaround zoneecho asound at transform recho move log".split(
    " ",
  );

export const COMMAND_PREFIXES: Readonly<Record<OwnerKind, string>> = {
  character: "m",
  object: "o",
  room: "w",
};

export function commandVariable(name: string, kind: OwnerKind): string {
  if (!COMMAND_VARIABLES.includes(name)) return "";
  const command = COMMAND_PREFIXES[kind] + name;
  return `${command === "wtransform" || command === "mmove" ? `${COMMAND_PREFIXES[kind]}echo` : command} `;
}

function pick<T>(run: Run, choices: readonly T[]): T | undefined {
  return choices[run.random(choices.length)];
}

function inRoom(run: Run, vnum: string, count: (room: Entity) => number): number {
  const room = findRoom(run, vnum);
  return room && run.reaches(room) ? count(room) : 0;
}

/** Variables that every script has. Their subject is the field that was asked for. */
const BUILT_IN: FieldTable<string> = {
  global: (name, _, run) => run.globalsOf(undefined).find(name)?.[1],
  happyhour: () => 0,
  people: (vnum, _, run) => inRoom(run, vnum, (room) => room.occupants.size),
  findmob: (room, vnum, run) =>
    inRoom(
      run,
      room,
      (each) => peopleIn(each).filter(({ blueprint }) => vnumOf(blueprint) === toNumber(vnum)).length,
    ),
  findobj: (room, name, run) => inRoom(run, room, (each) => countObjects(name, objectsIn(each))),
  time(part, _, { world }) {
    // tbaMUD's year has 17 months of 35 days.
    const day = gameDay(world);
    return new Map([
      ["hour", gameHour(world)],
      ["day", (day % 35) + 1],
      ["month", (Math.floor(day / 35) % 17) + 1],
      ["year", Math.floor(day / 595)],
    ]).get(part);
  },
  random(what, _, run) {
    const { self, here } = run;
    if (what === "char")
      return pick(
        run,
        peopleIn(here).filter((who) => who !== self && (!self.isLiving || notices(self, who))),
      );
    if (what === "dir") return pick(run, here.exits ?? [])?.name;
    return toNumber(what) > 0 ? 1 + run.random(toNumber(what)) : 0;
  },
};

export const fieldsFor = (kind: OwnerKind): FieldTable =>
  kind === "room" ? ROOM_FIELDS : kind === "object" ? OBJECT_FIELDS : CHARACTER_FIELDS;

function readField(run: Run, name: string, field: string, argument: string): ReturnType<FieldReader> {
  const value = run.variable(name)?.[1];
  if (value !== undefined && Object.hasOwn(TEXT_FIELDS, field))
    return TEXT_FIELDS[field]?.(value, argument, run);
  if (value === undefined && Object.hasOwn(BUILT_IN, name)) return BUILT_IN[name]?.(field, argument, run);
  const subject = value === undefined ? name === "self" && run.owner : findAnything(run, value);
  if (!subject) return "";
  const fields = fieldsFor(kindOf(subject));
  if (Object.hasOwn(fields, field)) return fields[field]?.(subject, argument, run);
  const variable = run.globalsOf(subject).find(field);
  if (!variable) trace(run, `${The(subject)} has no field or variable "${excerpt(field)}".`);
  return variable?.[1];
}

export function readVariable(run: Run, written: string, field: string, argument: string): string {
  const name = lower(written);
  if (field) {
    // A player's words may choose what is read, but never what is changed.
    const value = readField(run, name, lower(field), isSealed(field) ? "" : argument);
    return value instanceof Entity
      ? uidOf(value)
      : String(typeof value === "boolean" ? Number(value) : (value ?? ""));
  }
  const value = run.variable(name)?.[1];
  if (value !== undefined) return value;
  if (name === "self") return uidOf(run.owner);
  if (name === "global") return String(WORLD_ID);
  return isSealed(written) ? "" : commandVariable(name, kindOf(run.owner));
}

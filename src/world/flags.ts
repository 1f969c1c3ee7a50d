import { Entity } from "./entity.js";
import { differOnlyIn, savedField, savedTable } from "./fields.js";
import { defineMessages } from "./messages.js";
import { TooLarge } from "./work.js";
import type { World } from "./world.js";

const says = defineMessages("engine", {
  flagTooLong: 'The flag "{name}" would be too long',
  noRoomForFlag: 'There is no room for the flag "{name}"',
});

/** A flag that is set holds one of these. */
export type FlagValue = true | number | string;

type Entry = readonly [name: string, value: FlagValue];

/** Pairs rather than an object, so that any name is safe. */
export const FLAGS = savedField<readonly Entry[]>("flags", {
  spoiler: true,
  safe: (area, before, after) => differOnlyIn(([name]) => name.startsWith(`${area} `), before, after),
});
export const WORLD_FLAGS = savedTable<FlagValue>("flags", {
  safe: (area, name) => name.startsWith(`${area} `),
});

/** A flag belongs to an entity or to the whole world. */
export type FlagHolder = Entity | World;

export const flagsOf = (holder: FlagHolder): readonly Entry[] =>
  holder instanceof Entity ? (holder.get(FLAGS) ?? []) : [...holder.records.all(WORLD_FLAGS)];

/** Returns a flag of an entity or of the world, or nothing if it is not set. Rules read and set the same flags. */
export const flagOf = (holder: FlagHolder, name: string): FlagValue | undefined =>
  holder instanceof Entity
    ? holder.get(FLAGS)?.find((entry) => entry[0] === name)?.[1]
    : holder.records.get(WORLD_FLAGS, name);

const MAX_VALUE_LENGTH = 8192;
/** An entity's flags are written again whenever it moves. */
const MAX_ENTITY_SIZE = 128_000;
const MAX_WORLD_SIZE = 2_000_000;

const sizeOf = (name: string, value: FlagValue): number => name.length + String(value).length + 8;

function requireRoom(holder: FlagHolder, name: string, value: FlagValue): void {
  if (String(value).length > MAX_VALUE_LENGTH) throw new TooLarge(says.flagTooLong({ name }));
  const before = flagOf(holder, name);
  if (before !== undefined && sizeOf(name, value) <= sizeOf(name, before)) return;
  const isEntity = holder instanceof Entity;
  const flags = flagsOf(holder);
  (isEntity ? holder.world : holder).work.spend(flags.length);
  let size = sizeOf(name, value);
  for (const [other, held] of flags) if (other !== name) size += sizeOf(other, held);
  if (size > (isEntity ? MAX_ENTITY_SIZE : MAX_WORLD_SIZE)) throw new TooLarge(says.noRoomForFlag({ name }));
}

/**
 * Sets a flag of an entity or of the world. Both `undefined` and 0 clear it. If that would pass the limits on flags,
 * the turn is undone.
 */
export function setFlag(holder: FlagHolder, name: string, to: FlagValue | undefined): void {
  const value = to || undefined;
  if (flagOf(holder, name) === value) return;
  if (value !== undefined) requireRoom(holder, name, value);
  if (!(holder instanceof Entity)) holder.records.set(WORLD_FLAGS, name, value);
  else {
    const flags = flagsOf(holder).filter((entry) => entry[0] !== name);
    if (value) flags.push([name, value]);
    holder.world.set(holder, FLAGS, flags.length ? flags : undefined);
  }
}

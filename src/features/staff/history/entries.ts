import { type Entity, GUEST, hasRole, mayBuild, savedTable, type World } from "../../../sdk.js";
import { says } from "./messages.js";
import type { Hunk } from "./patches.js";

/** What one edit did to one file, in lines of its bytes. */
export interface FilePatch {
  readonly area: string;
  readonly file: string;
  readonly patch: readonly Hunk[];
  /** What had been done to the file outside the game, since the edit before this one. */
  readonly outside?: readonly Hunk[];
  readonly created?: boolean;
  readonly deleted?: boolean;
}

export interface Entry {
  readonly by: string;
  /** The id of the character, whose name may change. The operator has none. */
  readonly id?: number;
  readonly at: number;
  readonly line: string;
  /** Absent for a staff action that changed no file. */
  readonly files?: readonly FilePatch[];
  /** The area that it was done in, if it was an author's. */
  readonly area?: string;
  /** The area whose budget it counts against, if it was an author's. */
  readonly chargedTo?: string;
  /** The rooms, things and doors that it changed. */
  readonly paths?: readonly string[];
  readonly reverts?: number;
  readonly revertedBy?: number;
}

/** By number, from 1. Nothing is ever taken out. */
/** It is saved in English, whatever the world's language. */
const OPERATOR = "the operator";

const HISTORY = savedTable<Entry>("history", { literal: true });

export const entryAt = (world: World, number: number): Entry | undefined =>
  world.records.get(HISTORY, String(number));

export const setEntry = (world: World, number: number, entry: Entry): void =>
  world.records.set(HISTORY, String(number), entry);

export const lastNumber = (world: World): number => world.records.all(HISTORY).size;

export const addEntry = (world: World, entry: Entry): void => setEntry(world, lastNumber(world) + 1, entry);

/** Puts something that the operator did from the command line into the history. */
export const logOperatorAction = (world: World, at: number, line: string): void =>
  addEntry(world, { by: OPERATOR, at, line });

/** Each entry with its number, the latest first. */
export function* latestFirst(world: World, from = lastNumber(world)): Generator<[number, Entry]> {
  for (let number = from; number > 0; number--) {
    world.work.spend(2);
    const entry = entryAt(world, number);
    if (entry) yield [number, entry];
  }
}

/** Whether it is in force: it was never reverted, or that revert was itself taken back. */
export function isStanding(world: World, entry: Entry): boolean {
  let stands = true;
  for (let next: Entry | undefined = entry; next?.revertedBy; next = entryAt(world, next.revertedBy))
    stands = !stands;
  return stands;
}

export const doerOf = (world: World, { id, by }: Entry): string =>
  world.entity(id ?? 0)?.name ?? (by === OPERATOR ? says.operator() : by);

/** A guest's character is new at each login, so in a throw-away world the name must do. */
export const isBy = (who: Entity, { id, by }: Entry): boolean =>
  id === who.id || (who.get(GUEST) === true && by === who.name);

/** Admins read all. Others read the edits of where they may build, and what they or authors there did. */
export function mayRead(who: Entity, entry: Entry): boolean {
  if (hasRole(who, "admin") || isBy(who, entry)) return true;
  const areas = entry.files?.map(({ area }) => area) ?? (entry.area === undefined ? [] : [entry.area]);
  return areas.length > 0 && areas.every((area) => mayBuild(who, area));
}

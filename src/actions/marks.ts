// An entry's number in a list changes as others come and go, so a link names the entry by a mark that does not.

import { createHash } from "node:crypto";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";

/** A short word, such as `@3fa9c1`, that is the same for the same facts. */
export const markOf = (...facts: readonly unknown[]): string =>
  `@${createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 6)}`;

export const isMark = (word: string): boolean => /^@[\da-f]{6}$/.test(word);

type Listed = Readonly<Record<number, string>>;

/** For each list, the mark of the entry that a player last saw beside each number. */
const LISTED = transientField<Readonly<Record<string, Listed>>>("listed", { safe: "visitors" });

const setListed = (who: Entity, list: string, listed: Listed): void =>
  who.world.set(who, LISTED, { ...who.get(LISTED), [list]: listed });

/** Remembers that a player was shown the whole of a list, or `only` the entry at one index. */
export function noteListed(who: Entity, list: string, marks: readonly string[], only?: number): void {
  const shown = only === undefined ? marks : { ...who.get(LISTED)?.[list], [only]: marks[only] as string };
  setListed(who, list, shown);
}

/** The index now of the entry that a player saw under this number, or -1 if it has gone. */
export function indexListed(who: Entity, list: string, marks: readonly string[], number: number): number {
  const seen = who.get(LISTED)?.[list]?.[number - 1];
  return seen === undefined || seen === marks[number - 1] ? number - 1 : marks.indexOf(seen);
}

/** For an entry that the player removed themselves. Its number then means whatever has moved up to it. */
export function forgetListed(who: Entity, list: string, mark: string | undefined): void {
  const rest = Object.entries(who.get(LISTED)?.[list] ?? {}).filter(([, each]) => each !== mark);
  setListed(who, list, Object.fromEntries(rest));
}

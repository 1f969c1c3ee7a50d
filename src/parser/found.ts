import type { Path } from "../ospec/ast.js";
import { matchOf, type Pool } from "../ospec/match.js";
import { plural } from "../text/grammar.js";
import type { Refusal } from "../validation/check.js";
import { findExit } from "../validation/passage.js";
import { tooFew } from "../validation/wording.js";
import type { Entity } from "../world/entity.js";
import { doorOf } from "../world/sight.js";

/** What one comma-separated path came to. */
export interface Found {
  readonly matches: Pool;
  /** Absent where the matches were not reached by the path as typed. */
  readonly context?: Path;
  /** The name as it was typed, for a verb that sets the context. */
  readonly typed?: string;
  /** `2 pebbles`. */
  readonly count?: number;
  /** The words pick out the very thing, as `it` does, although its match is marked `every`. */
  readonly isSpecific?: boolean;
  /** The container that the context led into, although the actor has another of the name in hand. */
  readonly from?: Entity;
  /** The ospec that the words were taken for, where they were the English for selectors. */
  readonly ospec?: string;
  /** Why there are no matches. Made late, as a suggestion is dear and most readings are thrown away. */
  readonly fault?: () => Refusal;
  /** The words name nothing at all, so another reading of the line may be the right one. */
  readonly unknown?: boolean;
  /** The name was found, but nothing of that name is as described, as with `torch[lit]` when no torch is lit. */
  readonly isFilteredOut?: boolean;
}

export const failed = (refusal: Refusal): Found => ({ matches: [], fault: () => refusal });
/** A slip in an exception would move the very thing that was meant to stay. One that was only filtered out is no slip. */
export const mistakeAmong = (excepted: readonly Found[]): Found | undefined =>
  excepted.find(({ fault, isFilteredOut }) => fault && !isFilteredOut);
export const allMeant = (found: Found): Found => ({
  ...found,
  matches: found.matches.map((match) => ({ ...match, every: true })),
});

/** The refusal for asking for more than these. */
export function onlySoMany(counted: Pool): Refusal {
  const name = counted[0]?.details.at(-1) ?? counted[0]?.id ?? "";
  return tooFew(counted.length === 1 ? name : plural(name), counted.length);
}

export function wayOut(actor: Entity, name: string): Found | undefined {
  const exit = findExit(actor, name);
  const room = actor.outermost;
  return exit && { matches: [{ ...matchOf(doorOf(room, exit) ?? room, exit.name, "name"), exit }] };
}

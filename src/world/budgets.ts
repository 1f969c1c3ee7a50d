// How much an area that strangers build in may use. docs/reference/limits.md states the budgets.

import { FORMER_NAMES } from "./accounts.js";
import { isConfined } from "./authority.js";
import type { Area, Definitions } from "./blueprint.js";
import { cachedBy } from "./groups.js";
import { append } from "./lists.js";
import { defineMessages, type Message } from "./messages.js";
import { extensionPoint } from "./registry.js";
import { TooLarge } from "./work.js";
import type { World } from "./world.js";

/** All the areas of one author may together use this many times what one area may. */
export const AUTHOR_SHARE = 2;

export const budgetSays = defineMessages("budgets", {
  things: "{amount} things",
  savedBytes: "{amount} saved bytes",
  work: "{amount} units of work a second",
  overArea: "{area} would pass its budget of {budget}",
  overAuthor: "{area} would take an author's areas past their budget of {budget}",
  slowed: "The timers of {area} want more than {budget}, and are slowed",
  timerUndone: "A timer of {area} was too much work, and was undone",
  notice: "{reason}. `budget {area}` shows what it uses.",
});

/** Something of which each untrusted area may use only so much. */
export interface Budget {
  readonly name: string;
  /** Words an amount with its unit, as in "{amount} things". */
  readonly unit: Message<{ readonly amount: string }>;
  /** The most that one area may use. */
  limit(world: World): number;
  used(world: World, area: string): number;
}

/** The budgets that are shown to authors. Whoever adds one enforces it, with `requireBudget`. */
export const BUDGETS = extensionPoint<Budget>("budgets", ({ name }) => name);

/** Thrown where an area would pass a budget. The engine undoes the turn, logs it and tells the area's authors. */
export class OverBudget extends TooLarge {
  constructor(
    readonly area: string,
    message: string,
  ) {
    super(message);
  }
}

/** How far an area's rules and things are trusted. An area with no authors is trusted in full. */
export const standingOf = ({ authors, trusted }: Area): "trusted" | "as-built" | "confined" =>
  !authors || trusted === true ? "trusted" : trusted || "confined";

export const hasUntrustedAuthors = (area: Area): boolean => standingOf(area) !== "trusted";

/** Whether an area has authors whom no admin has trusted, or had when its file was deleted. Only such an area has budgets. */
export function isUntrusted(world: World, path: string): boolean {
  const area = world.definitions.areas.get(path);
  return area ? hasUntrustedAuthors(area) : isConfined(world, path);
}

const areasByAuthor = cachedBy(({ areas }: Definitions) => {
  const found = new Map<string, string[]>();
  for (const area of areas.values())
    if (hasUntrustedAuthors(area)) for (const name of area.authors ?? []) append(found, name, area.path);
  return found;
});

/** The present names of an area's authors, whose accounts may have been renamed since the file was written. */
export const authorsOf = (world: World, area: string): string[] =>
  (world.definitions.areas.get(area)?.authors ?? []).map(
    (name) => world.records.get(FORMER_NAMES, name) || name,
  );

/** The untrusted areas that list the author who now has this name. */
export function untrustedAreasOf(world: World, author: string): string[] {
  const formerNames = [...world.records.all(FORMER_NAMES)].flatMap(([former, now]) =>
    now === author ? former : [],
  );
  const byAuthor = areasByAuthor(world.definitions);
  return [...new Set([author, ...formerNames].flatMap((name) => byAuthor.get(name) ?? []))];
}

export const usedByAuthor = (world: World, budget: Budget, author: string): number =>
  untrustedAreasOf(world, author).reduce((sum, area) => sum + budget.used(world, area), 0);

export const spellAmount = (amount: number): string => Math.round(amount).toLocaleString("en");

/** Such as "10,000 things". `share` is how many times an area's budget is meant. */
export const spellBudget = (world: World, budget: Budget, share = 1): string =>
  budget.unit({ amount: spellAmount(share * budget.limit(world)) });

export const overAreaBudget = (world: World, budget: Budget, area: string): OverBudget =>
  new OverBudget(area, budgetSays.overArea({ area, budget: spellBudget(world, budget) }));

/** Undoes the turn unless the area, and each of its authors, has room for `more`. Using less is always allowed. */
export function requireBudget(world: World, budget: Budget, area: string, more: number, reserve = 0): void {
  if (more < 0) return;
  const limit = budget.limit(world) * (1 + reserve);
  if (budget.used(world, area) + more > limit) throw overAreaBudget(world, budget, area);
  if (authorsOf(world, area).some((name) => usedByAuthor(world, budget, name) + more > AUTHOR_SHARE * limit))
    throw new OverBudget(
      area,
      budgetSays.overAuthor({ area, budget: spellBudget(world, budget, AUTHOR_SHARE) }),
    );
}

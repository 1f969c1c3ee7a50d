// Reading and checking that many components share.

import { seconds } from "../text/durations.js";
import { excerpt } from "../text/grammar.js";
import { closest } from "../text/suggest.js";
import type { CheckContext } from "./component.js";
import type { Kind } from "./draft.js";
import type { AreaReader } from "./reader.js";

export function referAll(area: AreaReader, kinds: Kind | Kind[], keys: readonly string[]): string[] {
  return keys.map((_, index) => area.refer(kinds, keys, index));
}

/** Reads how often something repeats. */
export function readPeriod(area: AreaReader, holder: object, key: string): number {
  const period = seconds((holder as Record<string, string>)[key] ?? "");
  if (period < 1) area.error(area.valueAt(holder, key), `"${key}" must be 1s or more.`);
  return period;
}

/** ` Did you mean "x"?`, or nothing. */
export function advice(word: string, choices: Iterable<string>): string {
  const meant = closest(word, choices);
  return meant ? ` Did you mean "${excerpt(meant)}"?` : "";
}

export function warnUnlessLiving(key: string, { uses, problems }: CheckContext<unknown>): void {
  for (const { blueprint, draft, isInherited } of uses)
    if (!isInherited && !blueprint.living)
      problems.push(draft.location.warning(`"${key}" does nothing without "living: true".`));
}

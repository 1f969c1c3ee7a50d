import { KEYWORDS } from "../ospec/ast.js";
import { excerpt, fold, withoutArticle } from "../text/grammar.js";
import type { AreaReader } from "./reader.js";
import type { SourceLocation } from "./yaml/source.js";

const PUNCTUATION = /[.,()\\]/;
const COUNTING = /^(?:all|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth) | \d+$/;

/** "a red apple" answers to "red apple" and "apple"; "a loaf of bread" also to "loaf". */
export function idsFromName(name: string): string[] {
  const whole = fold(withoutArticle(name));
  const lastWord = (phrase: string): string => phrase.slice(phrase.lastIndexOf(" ") + 1);
  return [...new Set([whole, lastWord(whole), lastWord(whole.split(" of ")[0] as string)])];
}

/** Why an ospec would not read a folded id as a name, if it would not. */
export function misreading(id: string): string | undefined {
  if (KEYWORDS.has(id)) return "a keyword";
  if (/^~|[/#*]/.test(id)) return "a path";
  if (PUNCTUATION.test(id)) return "several steps";
  return COUNTING.test(id) ? "a choice among matches" : undefined;
}

/** Warns of ids that players would have to escape. Punctuation is let pass in an id that has a plain fellow. */
export function checkIds(
  reader: AreaReader,
  ids: readonly string[],
  locationOf: (index: number) => SourceLocation,
): void {
  const hasPlain = ids.some((id) => !misreading(id));
  ids.forEach((id, index) => {
    const reading = misreading(id);
    if (!reading || (hasPlain && reading === "several steps")) return;
    const message = `An ospec cannot name the id "${excerpt(id)}" without a backslash: it reads as ${reading}.`;
    reader.warn(locationOf(index), `${message} Choose another id.`);
  });
}

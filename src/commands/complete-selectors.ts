// Completion of the words that narrow a name down: those in square brackets, their English, and variables.

import { namesFor } from "../ospec/conditions.js";
import { VARIABLES } from "../ospec/reach.js";
import { WORDS } from "../parser/english.js";
import { scopeFor } from "../parser/find.js";
import { selectorWords } from "../parser/selectors.js";
import type { Entity } from "../world/entity.js";

const OPENINGS = ["by", "not", "random"];
const JOINTS = ["and", "or", "not"];

/** The word that a line ends in and what it might become, if the line ends within square brackets. */
export function inBrackets(actor: Entity, line: string): { fragment: string; words: string[] } | undefined {
  const open = line.lastIndexOf("[");
  if (open <= line.lastIndexOf("]")) return undefined;
  const inner = line.slice(open + 1);
  const fragment = (inner.split(/[^\p{L}\d_-]/u).at(-1) ?? "").replace(/^-+/, "");
  const isFirst = inner.trimStart() === fragment;
  return { fragment, words: [...namesFor(scopeFor(actor)), ...(isFirst ? OPENINGS : JOINTS)] };
}

/** What may be typed where a name may, if no name starts so. */
export const besidesNames = (actor: Entity): string[] => [
  ...selectorWords(actor.world),
  ...WORDS.last,
  ...WORDS.random,
  ...WORDS.except.filter((word) => !word.includes(" ")),
  ...(actor.get(VARIABLES)?.keys() ?? []),
];

// What the words of a reading's names cost, judged from the words in sight alone. It is far cheaper than binding.

import { readOrdinal } from "../ospec/steps.js";
import { termFor } from "../ospec/terms.js";
import { maskBrackets } from "../text/brackets.js";
import { readNumber, singular } from "../text/grammar.js";
import { memoised } from "../text/memo.js";
import { findExit } from "../validation/passage.js";
import { directionStarting } from "../world/directions.js";
import { displaysAt } from "../world/displays.js";
import { anyOf, DETERMINERS, isPreposition, PRONOUNS, WORDS } from "./english.js";
import { COST, type Reading } from "./match.js";
import { isSelectorWord } from "./selectors.js";
import type { Sight } from "./sight.js";
import { typedWords } from "./word-index.js";

/** A word that nothing in sight has may still describe something, as in `little captain`. */
const UNKNOWN_WORD = 100;
/** The cost of a name that ends in such a word. Nothing is looked for by it. */
export const UNKNOWN_NOUN = 10_000;

const { theirs, self, place, every, everything, except, and, pair, pointers, another } = WORDS;
const SMALL_WORDS = new Set(
  [
    DETERMINERS,
    [...PRONOUNS],
    theirs,
    self,
    place,
    every,
    everything,
    except,
    and,
    pair,
    pointers,
    another,
  ].flat(),
);
const LATER_STEPS = new RegExp(`\\.\\S*|${anyOf(WORDS.possessiveEndings)}(?= )|\\[_*\\]|[(),]`, "g");

/** The words that might be found among those in sight. An ospec's later steps, selectors, variables, paths and numbers are left to the ospec. */
const nounsIn = memoised(4096, (names) =>
  typedWords(maskBrackets(names).replace(LATER_STEPS, " ")).filter(
    (word) =>
      !SMALL_WORDS.has(word) && !/[\d/#*~$[\]\\]/.test(word) && !readNumber(word) && !readOrdinal(word),
  ),
);

function costOfWord(sight: Sight, word: string): number {
  const { actor } = sight;
  // A preposition is more likely a part of the command than of a name.
  if (isPreposition(word)) return 1;
  const mark = sight.mark(word);
  if (mark === "whole" || termFor(actor.world, word) || findExit(actor, word)) return 0;
  if (singular(word) !== word && sight.mark(singular(word)) === "whole") return 0;
  if (isSelectorWord(actor.world, word)) return 0;
  return mark === "part" || directionStarting(word) ? COST.shortName : UNKNOWN_WORD;
}

export function costOfNames(sight: Sight, { command, args }: Reading): number {
  sight.costs ??= new Map();
  const { costs } = sight;
  let cost = 0;
  let isHopeless = false;
  for (const name in args) {
    const arg = command.args?.[name];
    if (arg?.kind !== "ospec") continue;
    // An argument with its own roots, or its own way to read words, may find what is out of sight.
    const isPlain = !arg.otherwise && !arg.roots;
    const sights = arg.onShow ? displaysAt(sight.actor).map((display) => sight.within(display)) : [];
    let last = 0;
    for (const word of nounsIn(args[name] as string)) {
      last = costs.get(word) ?? costOfWord(sight, word);
      costs.set(word, last);
      for (const other of last ? sights : []) last = Math.min(last, costOfWord(other, word));
      cost += last;
    }
    isHopeless ||= last === UNKNOWN_WORD && isPlain;
  }
  return isHopeless ? cost + UNKNOWN_NOUN : cost;
}

// Lets a line be typed in a world's own words. Forms take them beside the English ones, and a name that finds nothing as
// it is typed is tried with its small words in English.

import { KEYWORDS } from "../ospec/ast.js";
import { language } from "../text/language.js";
import { hasOwnWords, isOneOf, ownWords, shownWord } from "../text/vocabulary.js";
import type { Command } from "./command.js";
import { DETERMINERS, PRONOUNS, WORDS } from "./english.js";

const { theirs, self, place, every, everything, except, not, and, pointers, one, partOf } = WORDS;

/** The words that may be grammar within a name. A word that stands for several is read as the first of them here. */
const IN_NAMES = [
  ...new Set([
    ...KEYWORDS,
    ...DETERMINERS,
    ...PRONOUNS,
    ...[theirs, self, place, every, everything, except, not, and, pointers, one, partOf].flat(),
    ...[WORDS.last, WORDS.random, WORDS.anything, WORDS.least, WORDS.most].flat(),
  ]),
].filter((word) => !word.includes(" "));

/** The parser's words that are in no verb's forms. */
export const SMALL_WORDS: readonly string[] = [...IN_NAMES, "yes", "no", "cancel", "any", "quietly"];

const WORD = /(?<![\\\p{L}\p{M}\d/~-])[\p{L}\p{M}]+(?![\p{L}\p{M}\d/-])/gu;

/** `todo salvo la llave` as `all except the llave`. */
export const inEngineWords = (name: string): string =>
  name.replace(WORD, (word) => IN_NAMES.find((each) => ownWords(each).includes(word.toLowerCase())) ?? word);

/** An ospec with its keywords as this world shows them. */
export const withOwnKeywords = (ospec: string): string =>
  hasOwnWords() ? ospec.replace(WORD, (word) => (KEYWORDS.has(word) ? shownWord(word) : word)) : ospec;

export const withoutOwnArticle = (name: string): string =>
  hasOwnWords()
    ? name.replace(/^(\S+)\s+(?=[^\s.,)])/, (all, first) => (isOneOf(WORDS.articles, first) ? "" : all))
    : name;

export const formsKey = ({ verb }: Command): string => `verbs.${verb}.forms`;

/** The forms that a world has written for a verb, for an order of words that English lacks. They come before its own. */
export function ownPatterns(command: Command, usual: readonly string[]): string[] {
  const written =
    language()
      .replacements.get(formsKey(command))
      ?.split(";")
      .map((each) => each.trim()) ?? [];
  const isSound = (pattern: string): boolean =>
    /^[^\s{]/.test(pattern) &&
    [...pattern.matchAll(/\{(.*?)\}/g)].every(([, slot = ""]) => command.args?.[slot]);
  return written.filter((pattern) => isSound(pattern) && !usual.includes(pattern));
}

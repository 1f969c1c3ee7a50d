import pluralize from "pluralize";
import { memoised } from "./memo.js";

const ARTICLE = /^(?:an?|the|some) +(?=\S)/i;
const AFTER_HEAD =
  / (?:of|with|without|in|into|inside|on|upon|from|for|to|at|by|about|under|over|beneath|behind|beside|near|against|around|between|through|named|called|marked|labell?ed|titled|entitled|containing) /i;
const PARTICIPLE = / (?:made|full|written|hung|bound|[a-z]{2,}[b-df-z]ed)$/i;
const LAST_WORD = /(?<=[ -])(?:\p{L}{3,}|ox)$/iu;
const PLAIN_WORD = /^[a-z]*$/;
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** The form in which names are compared: letter case, normal form and spacing do not count. */
export const fold = (text: string): string =>
  PLAIN_WORD.test(text) ? text : text.toLowerCase().normalize("NFC").replace(/\s+/g, " ").trim();

export const withoutArticle = (name: string): string => name.replace(ARTICLE, "");

/** "an apple" becomes "the apple". A name with no article, such as "Devo", stays as it is. */
export const definite = (name: string): string => name.replace(ARTICLE, "the ");

/** The library knows an irregular noun, such as "tooth", only when it stands alone. */
function inflectLast(words: string, inflect: (word: string) => string): string {
  const inflected = words.replace(LAST_WORD, (word) => inflect(word));
  return inflected === words ? inflect(words) : inflected;
}

function inflectHead(phrase: string, inflect: (word: string) => string): string {
  const at = phrase.search(AFTER_HEAD);
  // In "a letter addressed to the mayor", the word before "to" is not the head either.
  const end = at < 0 ? at : at - (PARTICIPLE.exec(phrase.slice(0, at))?.[0].length ?? 0);
  return end < 0
    ? inflectLast(phrase, inflect)
    : inflectLast(phrase.slice(0, end), inflect) + phrase.slice(end);
}

/** "a loaf of bread" becomes "loaves of bread". */
export const plural = (name: string): string => inflectHead(withoutArticle(name), pluralize.plural);
export const singular: (phrase: string) => string = memoised(4096, (phrase) =>
  inflectHead(phrase, pluralize.singular),
);

/** "1 room", "2 rooms". */
export const tally = (count: number, noun: string, spell: (count: number) => string = String): string =>
  `${spell(count)} ${count === 1 ? noun : plural(noun)}`;

export const numberWord = (count: number): string => NUMBERS[count] ?? String(count);

/** Reads "3" or "three". */
export function readNumber(word: string): number | undefined {
  if (/^\d{1,9}$/.test(word)) return Number(word);
  const index = NUMBERS.indexOf(word);
  return index < 0 ? undefined : index;
}

/** "a", "a and b", "a, b and c". */
export function listed(parts: readonly string[], conjunction = "and"): string {
  return parts.length < 2
    ? (parts[0] ?? "")
    : `${parts.slice(0, -1).join(", ")} ${conjunction} ${parts.at(-1)}`;
}

/** "a, b and 3 more". */
export const listedUpTo = (most: number, parts: readonly string[]): string =>
  listed(parts.length > most ? [...parts.slice(0, most), `${parts.length - most} more`] : parts);

/** Shortens what a player typed, for quoting it back. */
export const excerpt = (text: string, most = 60): string =>
  text.length > most ? `${[...text.slice(0, most * 2)].slice(0, most - 3).join("")}...` : text;

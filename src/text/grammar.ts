import { Entry } from "./catalogue.js";
import { inflection, itemsOf } from "./inflection.js";
import { language, perLanguage } from "./language.js";

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER_WORDS = new Entry("grammar", "numbers", NUMBERS.join(", "));
const CONJUNCTIONS = new Map(["and", "or"].map((word) => [word, new Entry("phrases", word, word)]));
const MORE = new Entry("phrases", "more", "{count} more");

/** Another language that has given no words for numbers has digits. */
const numberWords = perLanguage(() =>
  language().isEnglish || NUMBER_WORDS.isReplaced ? itemsOf(NUMBER_WORDS) : [],
);

/** How lists are joined, by the English conjunction: with a word of the catalogue, or else as `Intl` does. */
const joiners = perLanguage(
  () =>
    new Map(
      Array.from(CONJUNCTIONS, ([word, { text, isReplaced }]): [string, string | Intl.ListFormat] => {
        const type = word === "or" ? "disjunction" : "conjunction";
        return [
          word,
          language().isEnglish || isReplaced ? text : new Intl.ListFormat(language().tag, { type }),
        ];
      }),
    ),
);

// It has a file of its own, because the web page needs it and has no catalogue.
export { fold } from "./fold.js";

export const withoutArticle = (name: string): string => name.replace(inflection().article, "");

/** "an apple" becomes "the apple". A name with no article, such as "Devo", stays as it is. */
export const definite = (name: string): string => inflection().definite(name);

/** "a loaf of bread" becomes "loaves of bread". */
export const plural = (name: string): string => inflection().plural(withoutArticle(name));
export const singular = (phrase: string): string => inflection().singular(phrase);

/** "1 room", "2 rooms". */
export const tally = (count: number, noun: string, spell: (count: number) => string = String): string =>
  `${spell(count)} ${count === 1 ? noun : plural(noun)}`;

export const numberWord = (count: number): string => numberWords()[count] ?? String(count);

/** Reads "3" or "three". */
export function readNumber(word: string): number | undefined {
  if (/^\d{1,9}$/.test(word)) return Number(word);
  const own = numberWords().indexOf(word);
  const index = own < 0 ? NUMBERS.indexOf(word) : own;
  return index < 0 ? undefined : index;
}

/** "a", "a and b", "a, b and c". */
export function listed(parts: readonly string[], conjunction = "and"): string {
  if (parts.length < 2) return parts[0] ?? "";
  const joiner = joiners().get(conjunction) ?? conjunction;
  if (typeof joiner !== "string") return joiner.format(parts);
  return `${parts.slice(0, -1).join(", ")} ${joiner} ${parts.at(-1)}`;
}

/** "a, b and 3 more". */
export const listedUpTo = (most: number, parts: readonly string[]): string =>
  listed(
    parts.length > most
      ? [...parts.slice(0, most), MORE.text.replace("{count}", String(parts.length - most))]
      : parts,
  );

/** Shortens what a player typed, for quoting it back. */
export const excerpt = (text: string, most = 60): string =>
  text.length > most ? `${[...text.slice(0, most * 2)].slice(0, most - 3).join("")}...` : text;

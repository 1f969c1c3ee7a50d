// Fits words to a form: just as they stand, or with liberties, each of which has a cost.

import { replaceOutsideBrackets } from "../text/brackets.js";
import { readNumber } from "../text/grammar.js";
import { fullDirection } from "../world/directions.js";
import type { Arg } from "./args.js";
import type { Command } from "./command.js";
import { anyOf, DETERMINERS, isPreposition, WORDS } from "./english.js";
import type { Form } from "./forms.js";
import type { OptionValues } from "./options.js";
import { withoutOwnArticle } from "./own-words.js";
import type { Token } from "./tokens.js";
import { textOf } from "./wordings.js";

/** One way to understand a line. The unix and the natural form of a command give equal readings. */
export interface Reading {
  readonly command: Command;
  readonly options: Readonly<OptionValues>;
  readonly args: Readonly<Record<string, string>>;
}

/** What each liberty costs. Of the readings whose names are all found, the cheapest is the one that is meant. */
export const COST = {
  synonym: 1,
  filler: 2,
  kindred: 7,
  stray: 8,
  means: 17,
  shortName: 30,
  gap: 60,
} as const;

/** Holds the place of an argument that was left out. */
export const GAP = "\ufffc";

export interface Fit {
  readonly args: Readonly<Record<string, string>>;
  readonly cost: number;
  /** The words as the form would have had them, with a `GAP` for each argument that is `missing`. */
  readonly spelt: string;
  readonly missing: readonly string[];
  /** What the verb has no use for, as the spoon in `eat stew with spoon`. It must still name something. */
  readonly means?: string;
}

const MAX_FITS = 48;
const MAX_WORDS_BEFORE_ANOTHER_ARGUMENT = 40;
const WORK_PER_FILLING = 40;
const WORK_PER_WORD = 3;
const SMALL_WORDS = new Set(
  [...WORDS.kindred.flat(), ...WORDS.particles, ...WORDS.means].map((each) => each.split(" ")[0]),
);
const LEADING_ARTICLES = new RegExp(`(^|[,(]\\s*)${anyOf(WORDS.articles)}\\s+(?=[^\\s.,)])`, "gi");

export const withoutArticles = (names: string): string =>
  replaceOutsideBrackets(withoutOwnArticle(names), LEADING_ARTICLES, ([, before = ""]) => before);

/** Whether ending a name here would part an article from its noun. A longer name may end in a letter: `plan a`. */
const strandsArticle = (words: readonly Token[]): boolean =>
  (words.length === 1 ? DETERMINERS : WORDS.definite).includes(words.at(-1)?.bare ?? "");

function valueFrom(form: Form, arg: Arg, line: string, words: readonly Token[]): string | undefined {
  const last = words.at(-1) as Token;
  if (arg.kind === "text") return line.slice((words[0] as Token).start).trimEnd();
  if (last.unclosed) return undefined;
  const joined = words.map((token) => token.text).join(" ");
  if (arg.kind === "phrase") return joined;
  if (arg.kind === "ospec") {
    const names = withoutArticles(joined);
    // A name that ends in one of the verb's prepositions means that part of the form was left out: `put apple in`.
    const dangles =
      form.fixedWords.has(last.bare ?? "") && !(arg.exits && fullDirection(names.toLowerCase()));
    return dangles ? undefined : names;
  }
  if (words.length > 1) return undefined;
  return arg.kind !== "number" || readNumber(joined.toLowerCase()) !== undefined ? joined : undefined;
}

/** The ways in which the words fill the form's slots. `spend` is charged for the search, and ends it by returning false. */
export function fitsOf(
  form: Form,
  line: string,
  words: readonly Token[],
  takesLiberties: boolean,
  spend: (work: number) => boolean,
): Fit[] {
  const { elements } = form;
  const fits: Fit[] = [];
  /** How many words each of the phrases has, for those that are typed at this place. */
  const lengthsAt = (at: number, phrases: readonly string[]): number[] =>
    phrases
      .map((phrase) => phrase.split(" "))
      .flatMap((phrase) => (phrase.every((word, i) => words[at + i]?.bare === word) ? phrase.length : []));
  const after = (fit: Fit, text: string, cost = 0, more?: Partial<Fit>): Fit => ({
    ...fit,
    ...more,
    cost: fit.cost + cost,
    spelt: text ? `${fit.spelt} ${text}` : fit.spelt,
  });

  function exactly(at: number, index: number, fit: Fit): void {
    const element = elements[index];
    const word = words[at]?.bare ?? "";
    if (fits.length >= MAX_FITS) return;
    if (!element) {
      if (at === words.length) fits.push(fit);
    } else if ("words" in element) {
      if (element.words.includes(word)) exactly(at + 1, index + 1, element.isExtra ? fit : after(fit, word));
    } else if (at < words.length) {
      const { slot, arg } = element;
      const next = elements[index + 1];
      const furthest = Math.min(words.length, next ? at + MAX_WORDS_BEFORE_ANOTHER_ARGUMENT : Infinity);
      const mayEndEarly = next || (takesLiberties && arg.kind !== "text");
      for (let end = mayEndEarly ? at + 1 : furthest; end <= furthest; end++) {
        if (!spend(WORK_PER_FILLING + WORK_PER_WORD * (end - at))) return;
        // Unless another argument follows at once, this one ends only at a small word or at one of the form's.
        const following = words[end]?.bare ?? "";
        const mayEnd = next && ("slot" in next || next.words.includes(following));
        if (end < words.length && !mayEnd && !(takesLiberties && SMALL_WORDS.has(following))) continue;
        const taken = words.slice(at, end);
        if (arg.kind === "ospec" && next && "slot" in next && strandsArticle(taken)) continue;
        const value = valueFrom(form, arg, line, taken);
        if (value === undefined) continue;
        // A slot that comes twice is one phrase in two places: `all from bag except key`.
        const joint = slot in form.preset ? " " : ` ${WORDS.except[0]} `;
        const args = { ...fit.args, [slot]: slot in fit.args ? fit.args[slot] + joint + value : value };
        exactly(end, index + 1, after(fit, arg.kind === "text" ? value : textOf(taken), 0, { args }));
      }
    }
    if (takesLiberties) loosely(at, index, fit);
  }

  function loosely(at: number, index: number, fit: Fit): void {
    const element = elements[index];
    const word = words[at]?.bare ?? "";
    const left = words.length - at;
    const isFirst = fit.spelt === "";
    const fixed = element && "words" in element && !element.isExtra ? element : undefined;
    // `read from book`, `hand it over to her`, `eat it up` and `search around` each have a word that governs nothing.
    const isStray =
      left > 1
        ? (isFirst && fit.cost < 2 * COST.stray) || (fixed && isPreposition(words[at + 1]?.bare))
        : !isFirst || WORDS.aimless.includes(word);
    if (isStray && isPreposition(word) && !fit.missing.length)
      exactly(at + 1, index, after(fit, "", COST.stray));
    if (fixed) {
      for (const row of isPreposition(word) ? WORDS.kindred : []) {
        const meant = fixed.words.find((each) => row.slice(0, 2).includes(each));
        for (const length of meant ? lengthsAt(at, row) : [])
          if (length > 1 || !fixed.words.includes(word))
            exactly(at + length, index + 1, after(fit, meant as string, COST.kindred));
      }
      if (!left && fixed.isLink) exactly(at, index + 1, after(fit, fixed.words[0] as string));
    } else if (element && "slot" in element) {
      // The last argument may be left out, or the first before a preposition, or both of two.
      const mostMissing = Object.keys(fit.args).length ? 1 : 2;
      const isAtEnd = !left || (left === 1 && WORDS.definite.includes(word));
      if (isAtEnd ? fit.missing.length < mostMissing : isFirst && isPreposition(word))
        exactly(
          isAtEnd ? words.length : at,
          index + 1,
          after(fit, GAP, 0, { missing: [...fit.missing, element.slot] }),
        );
    } else if (!element && !isFirst && !fit.missing.length) {
      const [length = left] = lengthsAt(at, WORDS.means);
      if (length < left && !words.some(({ bare = "" }) => [...WORDS.except, ...WORDS.not].includes(bare)))
        fits.push(after(fit, "", COST.means, { means: withoutArticles(textOf(words.slice(at + length))) }));
    }
  }

  exactly(0, 0, { args: form.preset, cost: 0, spelt: "", missing: [] });
  return fits;
}

// The English for selectors: `lit torch`, `two cheapest swords`, `last coin`, `all open things`, `weapon`.

import type { Step } from "../ospec/ast.js";
import { PROPERTIES, type Property } from "../ospec/properties.js";
import { escapeName, readOrdinal } from "../ospec/steps.js";
import { readNumber, singular } from "../text/grammar.js";
import { engineWord } from "../text/vocabulary.js";
import type { Registry } from "../world/registry.js";
import type { World } from "../world/world.js";
import { WORDS } from "./english.js";

const MAX_WORDS = 12;
/** A word of a property may be a phrase, such as `most expensive`. */
const LONGEST_PHRASE = 3;

interface Meaning {
  /** What goes between the brackets. */
  readonly selector: string;
  readonly isOrder?: boolean;
  /** It can stand in place of a noun. */
  readonly isNoun?: boolean;
  /** It is a noun for details, whose own names have numbers in them, as `cell 5` and `two of clubs` do. */
  readonly isNumbered?: boolean;
  /** The property, if the word is only its name, which makes sense before a noun only where its value is true or false. */
  readonly untyped?: string;
}

function meaningsIn(properties: Registry<Property>): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  const add = (words: readonly string[] | undefined, meaning: Meaning): void => {
    for (const word of words ?? []) meanings.set(word, meaning);
  };
  const negated = (words: readonly string[] = []): string[] =>
    WORDS.negating.flatMap((start) => words.map((word) => start + word));
  // What follows from a name comes first, so that a word which some property has declared replaces it.
  for (const { name, words, for: kind } of properties.all()) {
    if (kind) continue;
    add([name], { selector: name, isNoun: !words, untyped: name });
    add(negated([name, ...(words?.adjectives ?? []), ...(words?.nouns ?? [])]), { selector: `not ${name}` });
    // `lowest club` is the lowest of the clubs.
    if (words?.nouns || words?.adjectives) continue;
    add(
      WORDS.least.map((word) => `${word} ${name}`),
      { selector: `by ${name}`, isOrder: true },
    );
    add(
      WORDS.most.map((word) => `${word} ${name}`),
      { selector: `by -${name}`, isOrder: true },
    );
  }
  for (const { name, words = {}, get } of properties.all()) {
    add(words.adjectives, { selector: name });
    add(words.negations, { selector: `not ${name}` });
    add(words.nouns, { selector: name, isNoun: true, isNumbered: !get });
    add(words.least, { selector: `by ${name}`, isOrder: true });
    add(words.most, { selector: `by -${name}`, isOrder: true });
  }
  return meanings;
}

const meaningsOf = (world: World): Map<string, Meaning> => world.registry(PROPERTIES).derived(meaningsIn);

const wordsIn = (properties: Registry<Property>): Set<string> =>
  new Set(
    [...properties.derived(meaningsIn).keys(), ...WORDS.anything, ...WORDS.random, ...WORDS.last].flatMap(
      (each) => each.split(" "),
    ),
  );

/** Whether a word may be a part of a selector, and so need not be the name of anything. */
export function isSelectorWord(world: World, word: string): boolean {
  const words = world.registry(PROPERTIES).derived(wordsIn);
  return words.has(word) || words.has(singular(word));
}

/** The words that properties declare, for completion. */
export const selectorWords = (world: World): string[] =>
  world
    .registry(PROPERTIES)
    .all()
    .flatMap(({ words = {} }) => Object.values<readonly string[]>({ ...words }).flat());

/** A step in English, as an ospec. */
export interface Selection {
  readonly ospec: string;
  /** One thing is meant, although the ospec starts with `all`. */
  readonly isSingular: boolean;
  /** It has no noun but those of properties, so that it may be about cards or cells. */
  readonly isOfAnything: boolean;
  /** The properties that must be `true` of a match, and not merely set. */
  readonly untyped: readonly string[];
  /** All the properties that it asks about, and the noun that they describe. */
  readonly tested: readonly string[];
  readonly noun?: string;
}

function positionOf(count: number | undefined, ordinal: number | undefined, isLast: boolean): string {
  if (count && count > 1) return isLast ? `-${count}..-1` : `1..${count}`;
  return `${isLast ? "-" : ""}${ordinal ?? 1}`;
}

/**
 * Nothing, if the step has no word for a selector. `isName` says whether something in sight is called just that.
 * `conditions` are brackets that were typed after the words, and narrow the things before any is picked.
 */
export function selectionOf(
  world: World,
  step: Step,
  isName: (noun: string) => boolean,
  conditions = "",
): Selection | undefined {
  if (step.atom.kind === "select") {
    // `weapon[by cost][1]` is `all[weapon][by cost][1]`.
    const { base, brackets, selectors } = step.atom;
    if (step.ordinal !== undefined) return undefined;
    // `cheapest sword[lit]` is the cheapest of the lit ones.
    const [before, after] = selectors.every(({ kind }) => kind === "condition")
      ? [brackets, ""]
      : ["", brackets];
    const inner = selectionOf(world, base, isName, before);
    const isRange = selectors.some((each) => each.kind === "position" && each.to !== undefined);
    return (
      inner && {
        ...inner,
        ospec: inner.ospec + after,
        isSingular: inner.isSingular && !isRange && !step.every,
      }
    );
  }
  if (step.atom.kind !== "word" || step.atom.plain) return undefined;
  const meanings = meaningsOf(world);
  const words = step.atom.name.split(" ").map((word) => engineWord(word, (each) => meanings.has(each)));
  if (words.length > MAX_WORDS || !words.some((word) => isSelectorWord(world, word))) return undefined;
  const found: Meaning[] = [];
  let { ordinal } = step;
  let count: number | undefined;
  let [isLast, isRandom, isPlural] = [false, false, false];
  while (words.length) {
    const [word = ""] = words;
    const sizes = Array.from({ length: Math.min(LONGEST_PHRASE, words.length) }, (_, less) => less + 1);
    const size = sizes.findLast((each) => meanings.has(words.slice(0, each).join(" ")));
    const meaning = meanings.get(size ? words.slice(0, size).join(" ") : singular(word));
    const isFinal = words.length === (size ?? 1);
    // The last word is the noun, unless it can do without one.
    if (meaning && (isFinal ? meaning.isNoun || (size && meaning.isOrder) : size)) {
      found.push(meaning);
      isPlural ||= !size;
    } else if (isFinal) break;
    else if (WORDS.last.includes(word)) isLast = true;
    else if (WORDS.random.includes(word)) isRandom = true;
    else if (readNumber(word)) count = readNumber(word);
    else if (readOrdinal(word)) ordinal = readOrdinal(word);
    else if (![...WORDS.of, ...WORDS.articles].includes(word)) break;
    words.splice(0, meaning && size ? size : 1);
  }
  const hasNumber = count !== undefined || ordinal !== undefined;
  const isOnlyAName = found.every(({ isNumbered }) => isNumbered && hasNumber);
  if (isOnlyAName && !isLast && !isRandom) return undefined;

  const typed = words.join(" ");
  const isOfAnything = !typed || WORDS.anything.includes(singular(typed));
  const noun = !isOfAnything && isName(typed) ? typed : singular(typed);
  isPlural ||= noun !== typed;
  const orders = found.filter(({ isOrder }) => isOrder);
  const isPlaced = orders.length > 0 || isLast || hasNumber;
  const selectors = [
    ...[...found.filter(({ isOrder }) => !isOrder), ...orders].map(({ selector }) => selector),
    ...(isPlaced ? [positionOf(count, ordinal, isLast)] : []),
    ...(isRandom ? ["random"] : []),
  ];
  const isEvery = (isPlural || step.every === true) && !isPlaced && !isRandom;
  const base = isOfAnything ? "all" : (isEvery ? "all " : "") + escapeName(noun);
  return {
    ospec: base + conditions + selectors.map((each) => `[${each}]`).join(""),
    isSingular: !isEvery && !(count && count > 1),
    isOfAnything,
    tested: found.flatMap(({ selector, isOrder }) => (isOrder ? [] : (selector.split(" ").at(-1) as string))),
    noun: isOfAnything ? undefined : noun,
    untyped: found.flatMap(({ untyped }) => untyped ?? []),
  };
}

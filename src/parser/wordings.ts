// The words that people put round a command: courtesies, adverbs and a full stop.

import { anyOf, DETERMINERS, WORDS } from "./english.js";
import type { Token } from "./tokens.js";

/** The words of a line, with some of its filler left out. */
export interface Wording {
  readonly adverbs: readonly string[];
  /** The verb comes first. */
  readonly words: readonly Token[];
  /** Words are gone from after the verb, so what is left must not be taken as something said. */
  readonly isCut: boolean;
}

const COURTESIES = WORDS.courtesies.map((each) => each.split(" ")).sort((a, b) => b.length - a.length);
const { openings, endings, verb } = WORDS.contractions;
const CONTRACTED = new RegExp(`^(${anyOf(openings)})${anyOf(endings)}$`);
const STOP = /(?<=[\p{L}\d])[.!?,]+$/u;

const respelt = (token: Token, text: string): Token => ({ ...token, text, bare: text.toLowerCase() });
const unstopped = (token: Token): Token =>
  token.bare === undefined ? token : respelt(token, token.text.replace(STOP, ""));
const isAdverb = (word = ""): boolean => WORDS.adverbs.includes(word) || WORDS.adverbShape.test(word);

/** How many words at the start are only courtesies and adverbs. The last word is never one of them. */
function verbAt(words: readonly string[], isVerb: (word: string) => boolean, at = 0): number {
  const word = words[at] ?? "";
  const courtesy = COURTESIES.find((phrase) => phrase.every((each, i) => words[at + i] === each));
  const length =
    courtesy?.length ?? Number(WORDS.adverbs.includes(word) || (isAdverb(word) && !isVerb(word)));
  return length && at + length < words.length ? verbAt(words, isVerb, at + length) : at;
}

/** The line from its verb on; then, where they differ, without its full stop, and without its adverbs too. */
export function wordingsOf(tokens: readonly Token[], isVerb: (word: string) => boolean): Wording[] {
  const start = verbAt(
    tokens.map(({ bare = "" }) => bare.replace(/,$/, "")),
    isVerb,
  );
  const whole = tokens.slice(start).flatMap((token, at) => {
    const opening = at ? undefined : CONTRACTED.exec(token.bare ?? "")?.[1];
    return opening ? [respelt(token, opening), respelt(token, verb)] : token;
  });
  const withoutStop = (words: readonly Token[]): Token[] =>
    words.map((token, at) => (at === words.length - 1 ? unstopped(token) : token));
  const stopped = withoutStop(whole);
  const isFiller = (token: Token, at: number): boolean =>
    at > 0 &&
    isAdverb(unstopped(token).bare) &&
    ![...DETERMINERS, ...WORDS.everything].includes(stopped[at - 1]?.bare ?? "") &&
    !(stopped.length === 2 && WORDS.nameStarts.includes(token.bare ?? ""));
  const adverbsIn = (dropped: readonly Token[]): string[] =>
    dropped.some(({ bare = "" }) => WORDS.quiet.includes(bare)) ? WORDS.quiet.slice(0, 1) : [];
  const before = tokens.slice(0, start);
  const plain = withoutStop(stopped.filter((token, at) => !isFiller(token, at)));
  return [
    { adverbs: adverbsIn(before), words: whole, isCut: false },
    { adverbs: adverbsIn(before), words: stopped, isCut: true },
    { adverbs: adverbsIn([...before, ...stopped.filter(isFiller)]), words: plain, isCut: true },
  ].filter(({ words }, at, all) => !at || textOf(words) !== textOf(all[at - 1]?.words ?? []));
}

/** Words as they would be typed. */
export const textOf = (words: readonly Token[]): string =>
  words.map(({ text, bare }) => (bare === undefined ? `"${text}"` : text)).join(" ");

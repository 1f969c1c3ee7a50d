// Scripts know only text. These read it as tbaMUD does.

/** A fault that stops a script. */
export class ScriptError extends Error {}

/** What starts a value that stands for an entity: `}42`. */
export const UID = "}";

/** The most that is kept of what a player typed, and the longest that any line or value may grow. */
const MAX_TYPED = 1000;
export const MAX_TEXT = 8192;

const SEAL = 0xf000;
const SEALED = /[\uf021-\uf07e]/g;

/**
 * Moves each letter and mark of a player's words into a private range of Unicode. They stay there through any number
 * of variables, so they can be compared and shown, but never spell a `%variable%`, an id or a command.
 */
export const seal = (typed: string): string =>
  typed.slice(0, MAX_TYPED).replace(/[!-~]/g, (char) => String.fromCharCode(SEAL + char.charCodeAt(0)));

export const unseal = (text: string): string =>
  text.replace(SEALED, (char) => String.fromCharCode(char.charCodeAt(0) - SEAL));

export const isSealed = (text: string): boolean => text.search(SEALED) >= 0;

/** The form in which names and values are compared. */
export const lower = (text: string): string => unseal(text).toLowerCase();

/** The whole number that a text starts with, or else 0. */
export const toNumber = (text: string): number =>
  Math.max(-1e15, Math.min(Number.parseInt(/^\s*[-+]?\d+/.exec(unseal(text))?.[0] ?? "", 10) || 0, 1e15));

export const isDigits = (text: string): boolean => /^-?\d+$/.test(unseal(text));

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** The first word, and what follows the space after it. */
export function firstWord(text: string): [word: string, rest: string] {
  const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  return [word, rest];
}

const FILLERS = new Set(["in", "from", "with", "the", "on", "at", "to"]);

/** The first word that is not one such as "the". */
export function firstArgument(text: string): [word: string, rest: string] {
  let split = firstWord(text);
  while (FILLERS.has(lower(split[0]))) split = firstWord(split[1]);
  return split;
}

export const argumentsIn = (text: string): string[] =>
  text.split(/\s+/).filter((word) => word && !FILLERS.has(lower(word)));

/** Where `part` is in `whole`, or -1. As in tbaMUD, the letters of a false start are not tried again: "aab" is not in "aaab". */
export function search(whole: string, part: string): number {
  const text = lower(whole);
  const wanted = lower(part);
  if (!wanted) return -1;
  for (let at = text.indexOf(wanted.charAt(0)); at >= 0; ) {
    let matched = 0;
    while (matched < wanted.length && text[at + matched] === wanted[matched]) matched++;
    if (matched === wanted.length) return at;
    at = text.indexOf(wanted.charAt(0), at + matched);
  }
  return -1;
}

const WORD_EDGE = /^[\s!-/:-@[-`{-~]?$/;

/** Only the first place where it is found counts, and that must be whole words. */
function hasPhrase(text: string, phrase: string): boolean {
  const at = search(text, phrase);
  return at >= 0 && WORD_EDGE.test(text.charAt(at - 1)) && WORD_EDGE.test(text.charAt(at + phrase.length));
}

/** A trigger's argument is one phrase, or else a list of words and "quoted phrases", of which any will do. */
export function matchesArgument(text: string, argument: string, isList: boolean): boolean {
  if (!isList) return hasPhrase(text, argument);
  if (argument.startsWith("*")) return true;
  return [...argument.matchAll(/"([^"]*)"?|[^\s"]+/g)].some(([word, quoted]) =>
    hasPhrase(text, quoted ?? word),
  );
}

/** The first of `names` that a word is the start of. */
export const abbreviated = (word: string, names: Iterable<string>): string | undefined => {
  const start = lower(word);
  return start ? [...names].find((name) => name.startsWith(start)) : undefined;
};

/** The bits that are set in a number, or in letters such as `abd`. */
export function bitsIn(written: string): number[] {
  if (!/^\d+$/.test(written))
    return [...written.replace(/[^a-z]/gi, "")].map(
      (letter) => letter.charCodeAt(0) - (letter < "a" ? 39 : 97),
    );
  return Array.from({ length: 32 }, (_, bit) => bit).filter((bit) => (Number(written) >>> bit) & 1);
}

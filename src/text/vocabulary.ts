// A world's own words for the engine's: verbs, prepositions, directions, ospec's keywords and the other small words.
// They are texts of the catalogue, such as `words.north: norte, n`. The engine's words go on working beside them.

import { language, perLanguage } from "./language.js";

const PREFIX = "words.";

export const wordKey = (word: string): string => PREFIX + word.replaceAll(" ", "-");

const NONE: readonly string[] = [];

interface Vocabulary {
  /** By key. */
  readonly own: ReadonlyMap<string, readonly string[]>;
  /** The engine's words that each of the world's may stand for. */
  readonly meanings: ReadonlyMap<string, readonly string[]>;
}

const vocabulary = perLanguage((): Vocabulary => {
  const own = new Map<string, string[]>();
  const meanings = new Map<string, string[]>();
  for (const [key, text] of language().replacements) {
    if (!key.startsWith(PREFIX)) continue;
    const word = key.slice(PREFIX.length);
    const words = text
      .toLowerCase()
      .normalize("NFC")
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean);
    if (words.every((each) => wordKey(each) === key)) continue;
    own.set(key, words);
    for (const each of words) meanings.set(each, [...(meanings.get(each) ?? []), word]);
  }
  return { own, meanings };
});

export const hasOwnWords = (): boolean => vocabulary().own.size > 0;

/** The world's words for one of the engine's. The first is the one that is shown. */
export const ownWords = (word: string): readonly string[] =>
  (hasOwnWords() && vocabulary().own.get(wordKey(word))) || NONE;

/** How one of the engine's words is shown in this world. */
export const shownWord = (word: string): string => ownWords(word)[0] ?? word;

/**
 * The engine's word that a typed one stands for, of those that `fits` accepts, or else the typed word itself. One word
 * may stand for several, as the Spanish "en" does for "in" and "on".
 */
export function engineWord(typed: string, fits: (word: string) => boolean): string {
  return (
    (hasOwnWords() && vocabulary().meanings.get(typed.toLowerCase().normalize("NFC"))?.find(fits)) || typed
  );
}

/** Whether a typed word is one of these words of the engine's, in English or in the world's language. */
export const isOneOf = (words: readonly string[], typed: string): boolean =>
  words.includes(engineWord(typed, (word) => words.includes(word)));

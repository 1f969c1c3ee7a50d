// A world's own wording, and which world's is in force. Most code that makes a sentence has no world at hand, so the
// engine says whose language it is on each way in.

import { AsyncLocalStorage } from "node:async_hooks";

export class Language {
  readonly isEnglish: boolean;
  #plurals: Intl.PluralRules | undefined;

  constructor(
    /** As `Intl` knows it: "en", "es", "pt-BR". */
    readonly tag: string,
    /** The texts that replace the engine's, by key. */
    readonly replacements: ReadonlyMap<string, string>,
  ) {
    this.isEnglish = /^en(?:-|$)/i.test(tag);
  }

  /** "one", "few", "other" and so on. */
  pluralOf(count: number): string {
    if (this.isEnglish) return count === 1 ? "one" : "other";
    this.#plurals ??= new Intl.PluralRules(this.tag);
    return this.#plurals.select(count);
  }
}

export const DEFAULT_LANGUAGE = new Language("en", new Map());

export interface Speaker {
  readonly language: Language;
}

export const NO_WORLD: Speaker = { language: DEFAULT_LANGUAGE };

/** It slows every promise a little, so it is made only once some world has wording of its own. */
let speakers: AsyncLocalStorage<Speaker> | undefined;

/** The language in force. */
export const language = (): Language => speakers?.getStore()?.language ?? DEFAULT_LANGUAGE;

/** Runs `work` in a world's language. That also holds after each `await` within it. */
export function speaking<T>(speaker: Speaker, work: () => T): T {
  if (!speakers && speaker.language === DEFAULT_LANGUAGE) return work();
  speakers ??= new AsyncLocalStorage();
  return speakers.run(speaker, work);
}

/** Wraps a function so that its result is kept for each language. Use it for any constant that holds a message. */
export function perLanguage<T>(compute: () => T): () => T {
  const known = new WeakMap<Language, T>();
  let lastLanguage: Language | undefined;
  let last: T;
  return () => {
    const now = language();
    if (now !== lastLanguage) {
      if (!known.has(now)) known.set(now, compute());
      last = known.get(now) as T;
      lastLanguage = now;
    }
    return last;
  };
}

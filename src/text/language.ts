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

/** What an area file says that bears on the wording. */
export interface AreaWording {
  /** The language of the whole world, as a tag such as "es". */
  readonly language?: string;
  /** Texts that replace the engine's in the whole world, by key. */
  readonly messages?: Readonly<Record<string, string>>;
  readonly authors?: readonly string[];
  readonly trusted?: boolean | "as-built";
}

/** A world, as far as its language goes. */
export interface Speaker {
  readonly definitions: { readonly areas: ReadonlyMap<string, AreaWording> };
}

export const NO_WORLD: Speaker = { definitions: { areas: new Map() } };

export const isConfinedArea = ({ authors, trusted }: AreaWording): boolean =>
  authors !== undefined && !trusted;

const LANGUAGES = new WeakMap<object, Language>();

/** The wording that a world's areas give it. A later area's text replaces an earlier one's, and a confined area has no say. */
export function languageOf({ definitions: { areas } }: Speaker): Language {
  let known = LANGUAGES.get(areas);
  if (!known) {
    const free = [...areas.values()].filter((area) => !isConfinedArea(area));
    const tag = free.findLast((area) => area.language)?.language;
    const texts = free.flatMap(({ messages = {} }) => Object.entries(messages));
    known =
      tag || texts.length ? new Language(tag ?? DEFAULT_LANGUAGE.tag, new Map(texts)) : DEFAULT_LANGUAGE;
    LANGUAGES.set(areas, known);
  }
  return known;
}

/** It slows every promise a little, so it is made only once some world has wording of its own. */
let speakers: AsyncLocalStorage<Speaker> | undefined;

/** The language in force. */
export function language(): Language {
  const speaker = speakers?.getStore();
  return speaker ? languageOf(speaker) : DEFAULT_LANGUAGE;
}

/** Runs `work` in a world's language. That also holds after each `await` within it. */
export function speaking<T>(speaker: Speaker, work: () => T): T {
  if (!speakers && languageOf(speaker) === DEFAULT_LANGUAGE) return work();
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

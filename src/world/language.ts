import type { Gender } from "../text/fill.js";
import { DEFAULT_LANGUAGE, Language } from "../text/language.js";
import type { Area, Definitions } from "./blueprint.js";
import { cachedBy } from "./groups.js";

declare module "./blueprint.js" {
  interface Blueprint {
    /** Its grammatical gender, where the article of its name does not show that. */
    readonly gender?: Gender;
  }
  interface Area {
    /** The language of the whole world, as a tag such as "es". */
    readonly language?: string;
    /** Texts that replace the engine's in the whole world, by key. */
    readonly messages?: Readonly<Record<string, string>>;
  }
}

export const isConfinedArea = ({ authors, trusted }: Area): boolean => authors !== undefined && !trusted;

/** The wording that a world's areas give it. A later area's text replaces an earlier one's, and a confined area has no say. */
export const languageOf = cachedBy((areas: Definitions["areas"]): Language => {
  const free = [...areas.values()].filter((area) => !isConfinedArea(area));
  const tag = free.findLast((area) => area.language)?.language;
  const texts = free.flatMap(({ messages = {} }) => Object.entries(messages));
  return tag || texts.length ? new Language(tag ?? DEFAULT_LANGUAGE.tag, new Map(texts)) : DEFAULT_LANGUAGE;
});

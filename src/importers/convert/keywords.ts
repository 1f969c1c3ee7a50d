import { idsFromName, misreading } from "../../areas/ids.js";
import type { Format } from "../../import-kit/index.js";
import { fold, withoutArticle } from "../../text/grammar.js";
import { label } from "./text.js";

const MAX_ID_LENGTH = 100;
const PHRASE_OR_WORD = /(?<!\S)(['"])([^'"]+)\1(?!\S)|\S+/g;
const FILLER = /^(?:\d+|an?|the|some|of)$/;

/** The words of a keyword list, in which quotes make a phrase. */
export const wordsOf = (keywords: string, format: Format): string[] => [
  ...new Set(
    Array.from(fold(label(keywords, format)).matchAll(PHRASE_OR_WORD), ([word, , phrase]) =>
      (phrase ?? word).slice(0, MAX_ID_LENGTH).trim(),
    ).filter(Boolean),
  ),
];

/** What a player can type in place of a keyword: `mr.smith` gives `mr` and `smith`, and `living` nothing. */
function typeable(word: string): string[] {
  const pieces = word.split(/[.,()\\/#*"~;]/).map((piece) => piece.trim());
  return pieces.flatMap((piece) => (misreading(piece) ? piece.split(" ") : piece)).filter(isPlain);
}

const isPlain = (id: string): boolean => id !== "" && !misreading(id);
const isWord = (id: string): boolean => !FILLER.test(id) && /^[^-]/.test(id);

export interface Naming {
  /** At least one of them needs no escape. */
  readonly ids: string[];
  /** The keywords as written, if they had to be changed. */
  readonly written: string | undefined;
}

/** Ids for something that is shown as `name`. If no keyword will serve, they are made from the name, or else the kind. */
export function naming(keywords: string, format: Format, name: string, kind: string): Naming {
  const words = wordsOf(keywords, format);
  const ids = words.flatMap(typeable);
  const shown = fold(withoutArticle(name));
  // Players try what they can see, and some builders' keywords have nothing to do with that.
  if (!ids.some((id) => isWord(id) && shown.includes(id)))
    for (const id of idsFromName(shown.slice(0, MAX_ID_LENGTH))) ids.push(...typeable(id).filter(isWord));
  if (!ids.some(isWord)) {
    const [first = words.find((word) => /^\w+$/.test(word))] = ids;
    ids.push(first === "e" ? "east" : first ? `${first}-${kind}` : kind);
  }
  const kept = new Set(ids);
  const written = words.some((word) => !kept.has(word)) ? words.join(" ") : undefined;
  return { ids: [...new Set([...ids.filter(isWord), ...ids])], written };
}

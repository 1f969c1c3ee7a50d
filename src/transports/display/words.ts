import { createRequire } from "node:module";
import { packageFile } from "../../package-files.js";
import { memoised, once } from "../../text/memo.js";

/** A stretch of text, which takes `size` columns. */
interface Measured {
  readonly length: number;
  readonly size: number;
}

export interface Word extends Measured {
  readonly index: number;
  /** Absent for ASCII, where each takes one column. */
  readonly characters?: readonly Measured[];
}

const NOT_ASCII = /[^ -~]/;
/** The segmenter slows down on long text, so a long word is fed to it in pieces of this length. */
const PIECE = 256;
const LONG_LINE = 200;
let segmenter: Intl.Segmenter | undefined;

/** It is bundled apart and loaded when first needed, as its Unicode tables take 30 ms and many servers send only ASCII. */
const library = once((): typeof import("string-width") =>
  createRequire(import.meta.url)(packageFile("dist/string-width.cjs")),
);

const measure = memoised(
  16_384,
  (character): Measured => ({ length: character.length, size: library().default(character) }),
  (character) => character.length <= 12,
);

function charactersOf(word: string): Measured[] {
  segmenter ??= new Intl.Segmenter();
  const characters: Measured[] = [];
  for (let at = 0; at < word.length; ) {
    const found = Array.from(segmenter.segment(word.slice(at, at + PIECE)), ({ segment }) => segment);
    if (at + PIECE < word.length && found.length > 1) found.pop();
    for (const character of found) {
      at += character.length;
      characters.push(measure(character));
    }
  }
  return characters;
}

function wordAt(word: string, index: number): Word {
  const { length } = word;
  const characters = NOT_ASCII.test(word) ? charactersOf(word) : undefined;
  return { index, length, size: characters?.reduce((sum, { size }) => sum + size, 0) ?? length, characters };
}

/** The words of a line, measured. That is slow work, which all who read a long line share, whatever their widths. */
export const wordsOf = memoised(
  32,
  (line): Word[] => Array.from(line.matchAll(/[^ ]+/g), ({ 0: word, index }) => wordAt(word, index)),
  (line) => line.length > LONG_LINE,
);

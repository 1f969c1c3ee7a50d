import type { Span } from "../../text/markup.js";
import { wordsOf } from "./words.js";

/** Replaces the text from `start` up to `end` with a newline and an indent. */
interface Break {
  readonly start: number;
  readonly end: number;
  readonly indent: number;
}

const NARROW = { length: 1, size: 1 };

/** Where one line must break. Its later rows keep its indent, and only a word too long for a row is split. */
function* breaksIn(line: string, offset: number, width: number): Generator<Break> {
  if (line.length * 2 <= width) return;
  const indent = Math.min(Math.max(line.search(/[^ ]/), 0), width >> 1);
  let used = 0;
  let wordEnd = 0;
  for (const { index, length, size, characters } of wordsOf(line)) {
    const fitsARow = indent + size <= width;
    used += index - wordEnd;
    if (used + (fitsARow ? size : 2) > width) {
      yield { start: offset + wordEnd, end: offset + index, indent };
      used = indent;
    }
    wordEnd = index + length;
    if (fitsARow) {
      used += size;
      continue;
    }
    let at = offset + index;
    for (const character of characters ?? Array<typeof NARROW>(length).fill(NARROW)) {
      if (used + character.size > width) {
        yield { start: at, end: at, indent };
        used = indent;
      }
      used += character.size;
      at += character.length;
    }
  }
}

function findBreaks(runs: readonly Span[], width: number): Break[] {
  const fixedLines = new Set<number>();
  let number = 0;
  for (const { text, verbatim } of runs) {
    text.split("\n").forEach((part, index) => {
      if (index > 0) number++;
      if (verbatim && part) fixedLines.add(number);
    });
  }
  const lines = runs
    .map((run) => run.text)
    .join("")
    .split("\n");
  const breaks: Break[] = [];
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    if (!fixedLines.has(index)) for (const found of breaksIn(line, offset, width)) breaks.push(found);
    offset += line.length + 1;
  }
  return breaks;
}

/** Breaks lines to fit `width` columns, exactly where they would break with no styles. */
export function wrap(runs: readonly Span[], width: number): Span[] {
  const breaks = findBreaks(runs, width);
  let next = 0;
  let offset = 0;
  let kept = 0;
  return runs.map((run) => {
    const end = offset + run.text.length;
    let text = "";
    for (let cut = breaks[next]; cut && cut.start < end; cut = breaks[++next]) {
      text += `${run.text.slice(kept - offset, cut.start - offset)}\n${" ".repeat(cut.indent)}`;
      kept = cut.end;
    }
    text += run.text.slice(kept - offset);
    kept = Math.max(kept, end);
    offset = end;
    return { ...run, text };
  });
}

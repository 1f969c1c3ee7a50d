import type { Format } from "../../import-kit/index.js";
import { clean } from "../../text/markup.js";
import { markColours, TAG_END, TAG_START, withoutAnsi } from "./colours.js";

const TAG = new RegExp(`${TAG_START}([a-z/]+)${TAG_END}`, "g");
/** A line was broken only to fit the screen if the next word would have taken it past this column. */
const NARROWEST_MARGIN = 62;
/** Columns, rules and drawings. */
const LAID_OUT = / {3}(?<=[^\s.!?"'] {3}|\S {4})|[-=_*~#+<>^]{3}|[|\\]/;
const LIST_ITEM = /^(?:[-*+o] |\d{1,2}[.)] |[\w ]{1,14}: )/;

function expandTabs(line: string): string {
  let expanded = "";
  for (const [index, part] of line.split("\t").entries())
    expanded += index ? " ".repeat(8 - (expanded.length % 8)) + part : part;
  return expanded;
}

function linesOf(text: string): string[] {
  const lines = text
    .split("\n")
    .map((line) => clean(line.includes("\t") ? expandTabs(line) : line).trimEnd());
  return lines.slice(Math.max(lines.findIndex(Boolean), 0), lines.findLastIndex(Boolean) + 1);
}

const isProse = (line: string): boolean => /^ {0,5}\S/.test(line) && !LAID_OUT.test(line);

function runsOn(line: string, next: string): boolean {
  if (next.startsWith(" ") || LIST_ITEM.test(next)) return false;
  const wordLength = `${next} `.indexOf(" ");
  return line.length + 1 + wordLength > NARROWEST_MARGIN;
}

/** Joins prose that was broken for 80 columns, as each player's screen has its own width. Signs and maps keep their lines. */
function unwrap(lines: readonly string[]): string[] {
  const bare = lines.map((line) => line.replace(TAG, ""));
  const prose = bare.map(isProse);
  const paragraphs: string[][] = [];
  for (const [index, line] of lines.entries()) {
    if (prose[index - 1] && prose[index] && runsOn(bare[index - 1] as string, bare[index] as string))
      paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  const isAllProse = bare.every((line, index) => !line || prose[index]);
  return paragraphs.map((parts) =>
    parts.length > 1 || isAllProse ? parts.join(" ").replace(/ {2,}/g, " ").trim() : (parts[0] as string),
  );
}

/** Text for the keys in which `{red}` is a colour. */
export function description(source: string, format: Format): string {
  let isColoured = false;
  return unwrap(linesOf(markColours(source, format)))
    .join("\n")
    .replaceAll("{", "{{")
    .replace(TAG, (_, name: string) => {
      if (name === "/" && !isColoured) return "";
      isColoured = name !== "/";
      return `{${name}}`;
    })
    .trimEnd();
}

/** One line without colour, for a name or a title. */
export const label = (source: string, format: Format): string =>
  clean(markColours(source, format).replace(TAG, "").replace(/\s+/g, " ")).trim();

/** Text that is kept for its own sake, tidied only of what an editor may have added. */
export const verbatim = (source: string): string =>
  /^[!-~]*$/.test(source) ? source : linesOf(withoutAnsi(source)).join("\n");

/** A few words that are safe in a key or a file's name on any system. */
export const slug = (text: string, maxWords: number): string =>
  (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}']/gu, "")
      .match(/[a-z\d]{1,30}/g) ?? []
  )
    .slice(0, maxWords)
    .join("-");

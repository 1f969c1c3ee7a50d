import { type Markup, paragraphsOf } from "../../text/markup.js";
import { type ColourDepth, DEPTHS, toAnsi } from "../display/ansi.js";
import { CHARSETS, type Charset, encodeLines } from "./charset.js";
import type { Bytes } from "./codes.js";

const MAX_CHARACTERS = 2_000_000;
const COST_OF_AN_ENTRY = 100;
const LONGEST_KEPT = 16_000;

const byFormat = new Map<number, Map<Markup, Bytes>>();
let characters = 0;

/**
 * Text as finished lines on the wire. Clients with the same format share the work on each paragraph, up to a bound, so
 * a room's description is wrapped once however its occupants and the reader's vitals change.
 */
export function encodedLines(text: Markup, depth: ColourDepth, width: number, charset: Charset): Bytes {
  if (characters > MAX_CHARACTERS) {
    byFormat.clear();
    characters = 0;
  }
  const format =
    (width * DEPTHS.length + DEPTHS.indexOf(depth)) * CHARSETS.length + CHARSETS.indexOf(charset);
  let known = byFormat.get(format);
  if (!known) {
    known = new Map();
    byFormat.set(format, known);
  }
  let lines = "";
  for (const paragraph of paragraphsOf(text)) {
    let bytes = known.get(paragraph);
    if (bytes === undefined) {
      bytes = encodeLines(`${toAnsi(paragraph, depth, width)}\n`, charset);
      if (text.length <= LONGEST_KEPT) {
        // A paragraph is a slice of the text, and keeps all of that in memory.
        characters += text.length + bytes.length + COST_OF_AN_ENTRY;
        known.set(paragraph, bytes);
      }
    }
    lines += bytes;
  }
  return lines;
}

import type { Markup } from "../../text/markup.js";
import { type ColourDepth, DEPTHS, toAnsi } from "../display/ansi.js";
import { CHARSETS, type Charset, encodeLines } from "./charset.js";
import type { Bytes } from "./codes.js";

const MAX_CHARACTERS = 2_000_000;
const COST_OF_AN_ENTRY = 100;
const LONGEST_KEPT = 16_000;

const byFormat = new Map<number, Map<Markup, Bytes>>();
let characters = 0;

/** Text as finished lines on the wire. Clients with the same format share the work, up to a bound. */
export function encodedLines(text: Markup, depth: ColourDepth, width: number, charset: Charset): Bytes {
  const format =
    (width * DEPTHS.length + DEPTHS.indexOf(depth)) * CHARSETS.length + CHARSETS.indexOf(charset);
  const known = byFormat.get(format)?.get(text);
  if (known !== undefined) return known;

  const bytes = encodeLines(`${toAnsi(text, depth, width)}\n`, charset);
  if (text.length > LONGEST_KEPT) return bytes;
  if (characters > MAX_CHARACTERS) {
    byFormat.clear();
    characters = 0;
  }
  characters += text.length + bytes.length + COST_OF_AN_ENTRY;
  byFormat.set(format, (byFormat.get(format) ?? new Map<Markup, Bytes>()).set(text, bytes));
  return bytes;
}

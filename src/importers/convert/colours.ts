// Colour codes. Ours come out between private marks, which `text.ts` spells once braces have been escaped.

import { TBA_COLOUR_CODES } from "../../features/diku/triggers/index.js";
import type { Format } from "../../import-kit/index.js";

export const TAG_START = "\ue000";
export const TAG_END = "\ue001";

/** The letters that tbaMUD and ROM both use for the eight ANSI colours, in the order of those. */
const ANSI_LETTERS = "drgybmcw";
const TBA_TAGS = new Map([...TBA_COLOUR_CODES, ["+", "bold"]]);
const ROM_TAGS = new Map([
  ...[...TBA_COLOUR_CODES].filter(([code]) => ANSI_LETTERS.includes(code)),
  ["x", "/"],
]);

/** An e-mail address comes first, so that it is passed over. */
const TBA_CODE =
  /@(?<=\w@)[a-z\d-]{2,60}(?:\.[a-z\d-]{1,60}){0,5}\.[a-z]{2,12}\b|@(\[[fb]\d{3}\]|[\w@*+=()-])/gi;
/** So does a word in braces. */
const ROM_CODE = /\{[\w /-]{1,30}\}|\{([a-z\d{/*-])/gi;
const ESC = "\x1b";
const ANSI_CODE = new RegExp(String.raw`${ESC}\[([\d;]*)([a-z])`, "gi");

const tag = (name: string | undefined): string => (name ? TAG_START + name + TAG_END : "");

/** What follows the "@" of tbaMUD's code for an ANSI sequence, or "" if it has none. */
function codeOfAnsi(parameters: string, command: string): string {
  if (command !== "m") return "";
  const numbers = parameters.split(";").map(Number);
  const colour = numbers.findLast((number) => number >= 30 && number <= 37);
  if (colour) return ANSI_LETTERS.charAt(colour - 30);
  return numbers.includes(1) ? "+" : numbers.includes(0) ? "n" : "";
}

const fromAnsi = (_: string, parameters: string, command: string): string =>
  tag(TBA_TAGS.get(codeOfAnsi(parameters, command)));

/** For text that has no colours. Removing only control characters would leave the rest of each code, such as "[32m". */
export const withoutAnsi = (text: string): string => text.replace(ANSI_CODE, "");

function atCodeOfAnsi(_: string, parameters: string, command: string): string {
  const code = codeOfAnsi(parameters, command);
  return TBA_COLOUR_CODES.has(code) ? `@${code}` : "";
}

/** A script needs its colours as tbaMUD's codes. A line that is coloured from its start loses them, or it would not run. */
export const ansiAsAtCodes = (script: string): string =>
  script.replace(/.+/g, (line) =>
    line.trimStart().startsWith(ESC) ? withoutAnsi(line) : line.replace(ANSI_CODE, atCodeOfAnsi),
  );

function fromTba(whole: string, code: string | undefined): string {
  if (code === undefined) return whole;
  return code === "@" || code === "*" ? "@" : tag(TBA_TAGS.get(code.toLowerCase()));
}

function fromRom(whole: string, code: string | undefined): string {
  if (code === undefined) return whole;
  if (code === "d") return "";
  return { "{": "{", "/": "\n", "-": "~" }[code] ?? tag(ROM_TAGS.get(code.toLowerCase()));
}

/** In memory tbaMUD holds a tab for each "@", and some of its files were saved so. */
export const withAtSigns = (text: string): string =>
  /\tn(?![a-z])/.test(text) ? text.replace(/\t(?=\S)/g, "@") : text;

/** Marks the colours that we have, and drops the codes that we lack. */
export function markColours(source: string, format: Format): string {
  const text = source.replace(/[\ue000\ue001]/g, "").replace(ANSI_CODE, fromAnsi);
  if (format === "ROM") return text.replace(ROM_CODE, fromRom);
  if (format !== "tbaMUD") return text;
  return withAtSigns(text).replace(TBA_CODE, fromTba);
}

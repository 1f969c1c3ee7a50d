// Colour codes. Ours come out between private marks, which `text.ts` spells once braces have been escaped.
import type { Format } from "../../areas/foreign.js";

export const TAG_START = "\ue000";
export const TAG_END = "\ue001";

const SHARED = {
  r: "red",
  g: "green",
  y: "yellow",
  b: "blue",
  m: "magenta",
  c: "cyan",
  w: "white",
  d: "grey",
};
/** tbaMUD also has azure, jade, lime, orange, pink, tan and violet. */
const TBA = {
  ...SHARED,
  a: "blue",
  j: "green",
  l: "green",
  o: "yellow",
  p: "magenta",
  t: "yellow",
  v: "magenta",
};
const TBA_TAGS = new Map(Object.entries({ ...TBA, k: "grey", n: "/", "+": "bold" }));
const ROM_TAGS = new Map(Object.entries({ ...SHARED, x: "/" }));
const ANSI_TAGS = ["grey", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** An e-mail address comes first, so that it is passed over. */
const TBA_CODE =
  /@(?<=\w@)[a-z\d-]{2,60}(?:\.[a-z\d-]{1,60}){0,5}\.[a-z]{2,12}\b|@(\[[fb]\d{3}\]|[\w@*+=()-])/gi;
/** So does a word in braces. */
const ROM_CODE = /\{[\w /-]{1,30}\}|\{([a-z\d{/*-])/gi;
const ESC = "\x1b";
const ANSI_CODE = new RegExp(String.raw`${ESC}\[([\d;]*)([a-z])`, "gi");

const tag = (name: string | undefined): string => (name ? TAG_START + name + TAG_END : "");

function fromAnsi(_: string, parameters: string, command: string): string {
  if (command !== "m") return "";
  const numbers = parameters.split(";").map(Number);
  const colour = numbers.findLast((number) => number >= 30 && number <= 37);
  return tag(colour ? ANSI_TAGS[colour - 30] : numbers.includes(1) ? "bold" : numbers.includes(0) ? "/" : "");
}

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

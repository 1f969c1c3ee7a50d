// GodWars and its descendants write Merc's files, with colour codes such as "#R" and "#n".
import type { Zone } from "../../import-kit/index.js";

/** Something coloured and then reset. Other worlds may well write "#1" or "#n" and mean it. */
const SIGN = /#[0-9a-zA-Z][^#~\n]+#n(?!\w)/;
const CODE = /#(x\d{3}|[\da-zA-Z#])/g;
/** The codes of each ANSI colour, from black to white. */
const COLOURS = ["08", "1rR", "2gG", "3oyY", "4lL", "5pP", "6cC", "79wW"];
const TEXTS = new Set(["title", "name", "keywords", "presence", "description", "text", "action", "credits"]);

function asAnsi(_: string, code: string): string {
  if (code === "#") return "#";
  const colour = code.length === 1 ? COLOURS.findIndex((codes) => codes.includes(code)) : -1;
  return code === "n" ? "\x1b[0m" : colour < 0 ? "" : `\x1b[${30 + colour}m`;
}

function recolour(record: object): void {
  const fields = record as Record<string, unknown>;
  for (const [key, value] of Object.entries(fields))
    if (typeof value === "string" && TEXTS.has(key)) fields[key] = value.replace(CODE, asAnsi);
    else if (Array.isArray(value)) for (const each of value) if (typeof each === "object") recolour(each);
}

/** Rewrites the codes as ANSI sequences, which every format may hold, if any of the world's files uses them. */
export function translateHashColours(zones: readonly Zone[], texts: readonly string[]): void {
  if (texts.some((text) => SIGN.test(text))) zones.forEach(recolour);
}

// What each source's server makes of the numbers in a reset.

import { type Format, isCircle, type Reset } from "../../import-kit/index.js";

const MAX_LIMIT = 1_000_000;
const MAX_COUNT = 1000;

/** ROM takes a limit above this for one that was written for DikuMUD. */
const ROM_HIGHEST = 50;
const ROM_INSTEAD = 6;

/** How many of a thing may exist before this reset stops loading it, if its server sets any bound. */
export function limitOf(
  { command, args: [, most = 0] }: Reset,
  format: Format,
  isForKeeper: boolean,
): number | undefined {
  if (command === "M" || isCircle(format)) return Math.min(most, MAX_LIMIT);
  if (format === "Merc" || command === "O" || isForKeeper || most < 1) return undefined;
  return most > ROM_HIGHEST ? ROM_INSTEAD : most;
}

/** How many it would load in a room or container that already has `present` of the thing. */
export function countOf({ command, args: [, , , wanted] }: Reset, format: Format, present: number): number {
  if (isCircle(format) || command === "G" || command === "E") return 1;
  if (command === "M") return present < (wanted ?? Infinity) ? 1 : 0;
  const full = command === "P" ? Math.min(Math.max(wanted ?? 1, 1), MAX_COUNT) : 1;
  return Math.max(0, full - present);
}

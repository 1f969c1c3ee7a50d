import { tally } from "./grammar.js";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** An age rather than a time of day, since players are in every time zone. */
export function ago(milliseconds: number): string {
  const unit = UNITS.find(([, length]) => milliseconds >= length);
  if (!unit) return "just now";
  const count = Math.floor(milliseconds / unit[1]);
  return `${tally(count, unit[0])} ago`;
}

import { listed, tally } from "./grammar.js";

const PART = String.raw`(\d{1,7}(?:\.\d{1,3})?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)`;
const UNITS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };

/** A time with its units: `90s`, `15 minutes`, `1h30m`. */
export const DURATION = new RegExp(`^(?:${PART} ?){1,4}$`);

/** NaN for text that is not a `DURATION`. */
export function seconds(text: string): number {
  if (!DURATION.test(text)) return Number.NaN;
  let total = 0;
  for (const [, amount, unit] of text.matchAll(new RegExp(PART, "g")))
    total += Number(amount) * (UNITS[unit as string] as number);
  return total;
}

const NAMED_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** "7 days", "1 hour and 30 minutes". Under two minutes, seconds read better: "90 seconds". */
export function spellDuration(total: number): string {
  if (total < 120) return tally(total, "second");
  let left = Math.round(total);
  const parts: string[] = [];
  for (const [unit, size] of NAMED_UNITS) {
    if (left >= size) parts.push(tally(Math.floor(left / size), unit));
    left %= size;
  }
  return listed(parts);
}

/** An age rather than a time of day, since players are in every time zone. */
export function ago(milliseconds: number): string {
  const [unit, size] = NAMED_UNITS.find(([, each]) => milliseconds >= each * 1000) ?? [];
  if (!unit || unit === "second") return "just now";
  return `${tally(Math.floor(milliseconds / (size * 1000)), unit)} ago`;
}

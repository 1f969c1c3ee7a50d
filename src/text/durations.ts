import { Entry } from "./catalogue.js";
import { fill, plainScope } from "./fill.js";
import { listed } from "./grammar.js";
import { language, perLanguage } from "./language.js";

const PART = String.raw`(\d{1,7}(?:\.\d{1,3})?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)`;
const UNITS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };

/** A time with its units: `90s`, `15 minutes`, `1h30m`. */
export const DURATION = new RegExp(`^(?:${PART} ?){1,4}$`);

/** Turns a time from an area file, such as `1h30m`, into seconds. It gives NaN for text that is not a time. */
export function seconds(text: string): number {
  if (!DURATION.test(text)) return Number.NaN;
  let total = 0;
  for (const [, count, unit] of text.matchAll(new RegExp(PART, "g")))
    total += Number(count) * (UNITS[unit as string] as number);
  return total;
}

const NAMED_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

type Unit = (typeof NAMED_UNITS)[number][0];

const AMOUNTS = new Map(
  NAMED_UNITS.map(([unit]) => [unit, new Entry("time", `${unit}s`, `{count} {count: ${unit}|${unit}s}`)]),
);
const AGO = new Entry("time", "ago", "{time} ago");
const JUST_NOW = new Entry("time", "justNow", "just now");

/** A world in another language gets the words of `Intl` for each of these that it has not replaced. */
const isForIntl = (entry: Entry): boolean => !language().isEnglish && !entry.isReplaced;

const unitFormats = perLanguage(
  () =>
    new Map(
      NAMED_UNITS.map(([unit]) => [
        unit,
        new Intl.NumberFormat(language().tag, { style: "unit", unit, unitDisplay: "long" }),
      ]),
    ),
);
const relativeFormat = perLanguage(() => new Intl.RelativeTimeFormat(language().tag));

function amount(count: number, unit: Unit): string {
  const entry = AMOUNTS.get(unit) as Entry;
  return (
    (isForIntl(entry) && unitFormats().get(unit)?.format(count)) ||
    fill(entry.template, plainScope({ count }))
  );
}

/** "7 days", "1 hour and 30 minutes". Under two minutes, seconds read better: "90 seconds". */
export function spellDuration(total: number): string {
  if (total < 120) return amount(total, "second");
  let left = Math.round(total);
  const parts: string[] = [];
  for (const [unit, size] of NAMED_UNITS) {
    if (left >= size) parts.push(amount(Math.floor(left / size), unit));
    left %= size;
  }
  return listed(parts);
}

/** An age rather than a time of day, since players are in every time zone. */
export function ago(milliseconds: number): string {
  const [unit, size] = NAMED_UNITS.find(([, each]) => milliseconds >= each * 1000) ?? [];
  if (!unit || unit === "second") return JUST_NOW.text;
  const count = Math.floor(milliseconds / (size * 1000));
  if (isForIntl(AGO)) return relativeFormat().format(-count, unit);
  return fill(AGO.template, plainScope({ time: amount(count, unit) }));
}

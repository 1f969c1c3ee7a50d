import { emptyZone, type Format, type Numbered, type Zone } from "../../import-kit/index.js";
import { unlessZero } from "../flags.js";
import { readResets } from "../records.js";
import type { Scanner } from "../scanner.js";

export interface ZoneRecord extends Numbered {
  readonly zone: Zone;
  readonly bottom: number;
  readonly top: number;
}

const RANGE = /[-+]?\d+[ \t]+[-+]?\d+[ \t]+[-+]?\d+(?![^\n]*~)/y;
const CREDIT = /\b(?:created|(?:re)?written|copyright|authors?|credits?)\b|\b(?:built|made|designed) by\b/i;
const SIGNATURE = /\b[Bb]y \p{Lu}/u;

/** CircleMUD has no field for authors, who sign in comments above the first reset. */
function creditsIn(written: string): string[] {
  const head = written.slice(0, written.search(/^[A-Z][ \t]+-?\d+[ \t]+-?\d|^S\s*$/m) >>> 0);
  const lines = head.split("\n").map((line) => /^\s*\*+(.*)/.exec(line)?.[1]?.trim() ?? "");
  return lines
    .join("\n")
    .split(/\n{2,}/)
    .filter((paragraph) => CREDIT.test(paragraph) || SIGNATURE.test(paragraph))
    .map((paragraph) => paragraph.trim());
}

/** Unlike any other string, a heading is one line whether or not a "~" closes it. */
function readHeading(scanner: Scanner): string {
  if (!scanner.peek()) scanner.expected("its name");
  const location = scanner.location();
  const line = scanner.restOfLine();
  if (line.includes("~")) return line.slice(0, line.lastIndexOf("~")).trim();
  scanner.warn(location, 'The closing "~" is missing from this line, so all of it is read as a name.');
  return line;
}

export function readZone(scanner: Scanner, format: Format): ZoneRecord {
  const { builder, title, fields, resets, ...numbered } = scanner.numbered("zone", () => {
    const first = readHeading(scanner);
    const second = scanner.sees(RANGE) ? undefined : readHeading(scanner);
    const fields = scanner.row(RANGE, "its rooms' range, lifespan and reset mode");
    const resets = readResets(
      scanner,
      () => scanner.take(/S(?!\S)/y) !== undefined || scanner.peek() === "$",
      (command) => ("MOEPDTV".includes(command) ? [3, 3] : [2, 2]),
    );
    return { builder: second === undefined ? "" : first, title: second ?? first, fields, resets };
  });
  // Before CircleMUD 3.1, a zone began at a hundred times its number.
  if (!/^[-+]?\d+$/.test(fields[3] ?? "")) fields.unshift(`${numbered.vnum * 100}`);
  const [bottom = 0, top = 0, lifespan = 0, mode = 0] = fields.map((field) => Number.parseInt(field, 10));
  const zone: Zone = { ...emptyZone(format, `${numbered.vnum} ${title}`), title, resets };
  zone.credits = [/^none\.?$/i.test(builder) ? "" : builder, ...creditsIn(numbered.written)].join("\n");
  zone.resetMinutes = mode > 0 ? Math.min(Math.max(lifespan, 1), 1e6) : undefined;
  Object.assign(zone.header, { number: numbered.vnum, vnums: `${bottom}-${top}`, "reset-mode": mode });
  if (fields.length >= 10 && /^-?\d+$/.test(fields[9] as string)) {
    const levels = fields.slice(8, 10);
    zone.header.flags = unlessZero(fields.slice(4, 8));
    zone.header.levels = levels.every((level) => level === "-1") ? undefined : levels.join(" ");
  }
  return { ...numbered, zone, bottom, top };
}

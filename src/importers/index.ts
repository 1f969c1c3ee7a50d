import { MAX_FILE_BYTES } from "../areas/files.js";
import { byPlace, isError, type Problem } from "../areas/problems.js";
import type { Format, Ruleset } from "../import-kit/index.js";
import { UserError } from "../user-error.js";
import { libText } from "./circle/lib-text.js";
import { readCircleWorld } from "./circle/world.js";
import { convertWorld } from "./convert/world.js";
import { nameDiagonals } from "./diagonals.js";
import { forkAmong } from "./forks.js";
import { readMercWorld } from "./merc/area.js";
import { Reading } from "./reading.js";
import { circleRuleset, standardRuleset } from "./ruleset.js";
import { passedOver } from "./scanner.js";
import { circleKindOf, type Found } from "./sources.js";
import { summarise } from "./summary.js";
import { toYaml } from "./yaml.js";

export interface Imported {
  /** The text of each area file, by name. Absent if any problem is an error. */
  readonly files?: ReadonlyMap<string, string>;
  readonly summary?: string;
  /** Those of the problems that `keepGoing` passed over. */
  readonly skipped?: readonly Problem[];
  readonly problems: readonly Problem[];
}

interface ImportOptions {
  readonly keepGoing?: boolean;
  /** That of the world which the files will join, if it has one. */
  readonly ruleset?: Ruleset;
}

export type Progress = (stage: "Reading" | "Converting", done: number, total: number, file: string) => void;

const headingFor = (format: Format): string =>
  `Imported from ${format}. It keeps the licence of the world that it came from.`;

/** Turns the files of a world of the Diku family into the text of area files. Writes nothing. */
export function importWorld(
  { family, sources, problems, lib = {} }: Found,
  progress: Progress = () => {},
  { keepGoing = false, ruleset = family === "circle" ? "circle" : "standard" }: ImportOptions = {},
): Imported {
  let read = 0;
  const reading = new Reading((file) => progress("Reading", read++, sources.length, file), keepGoing);
  const zones = (family === "circle" ? readCircleWorld : readMercWorld)(sources, reading);
  const faults = [...problems, ...reading.problems];
  const errors = faults.filter(isError).sort(byPlace);
  const fork = family === "merc" ? forkAmong(sources, [...errors, ...reading.skipped]) : undefined;
  if (errors.length && !keepGoing) return { problems: fork ? [fork] : errors };
  const skipped = [...reading.skipped, ...errors.map((error) => passedOver(error, "this file"))];
  // A world whose rooms were all passed over is no world, whatever else could be read.
  const needsRooms = sources.some(({ file, text }) =>
    family === "circle"
      ? circleKindOf(file) === "wld" && /^#\d/m.test(text)
      : /^#ROOMS?\s+(?!#0+\s)/m.test(text),
  );
  const isRead = zones.some(({ rooms, items, mobiles, help }) =>
    needsRooms ? rooms.length : rooms.length + items.length + mobiles.length + help.length,
  );
  if (skipped.length && !isRead)
    return { problems: (fork ? [fork] : skipped).map((problem) => ({ ...problem, severity: "error" })) };
  const warnings = [...faults.filter((fault) => !isError(fault)), ...skipped, ...nameDiagonals(zones)];
  if (fork) warnings.push({ ...fork, severity: "warning" });
  if (!zones.length) throw new UserError("These files hold no zone, room or thing to import.");

  const converted = convertWorld(zones, ruleset);
  const files = new Map<string, string>();
  for (const { name, zone, data } of converted.areas) {
    const file = `${name}.yaml`;
    progress("Converting", files.size, zones.length, file);
    const text = toYaml(data, headingFor(zone.format));
    if (Buffer.byteLength(text) > MAX_FILE_BYTES)
      throw new UserError(
        `${file} would be over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Split its zone in two.`,
      );
    files.set(file, text);
  }
  // A world on another ruleset was imported before, and may have a greeting of its own by now.
  const format = zones[0]?.format;
  if (format && ruleset === "circle" && Object.values(lib).some(Boolean))
    files.set("lib-text.yaml", toYaml(libText(lib, format, warnings), headingFor(format)));
  files.set("ruleset.yaml", ruleset === "circle" ? circleRuleset() : standardRuleset());
  return {
    files,
    summary: summarise(converted),
    skipped,
    problems: [...warnings, ...converted.world.problems].sort(byPlace),
  };
}

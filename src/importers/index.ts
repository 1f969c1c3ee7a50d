import { readFileSync } from "node:fs";
import { MAX_FILE_BYTES } from "../areas/files.js";
import { byPlace, isError, type Problem } from "../areas/problems.js";
import { packageFile } from "../package-files.js";
import { UserError } from "../user-error.js";
import { readCircleWorld } from "./circle/world.js";
import { convertWorld } from "./convert/world.js";
import { readMercWorld } from "./merc/area.js";
import { Reading } from "./reading.js";
import type { Found } from "./sources.js";
import { summarise } from "./summary.js";
import { toYaml } from "./yaml.js";

export interface Imported {
  /** The text of each area file, by name. Absent if any problem is an error. */
  readonly files?: ReadonlyMap<string, string>;
  readonly summary?: string;
  readonly problems: readonly Problem[];
}

export type Progress = (stage: "Reading" | "Converting", done: number, total: number, file: string) => void;

/** Turns the files of a world of the Diku family into the text of area files. Writes nothing. */
export function importWorld({ family, sources, problems }: Found, progress: Progress = () => {}): Imported {
  let read = 0;
  const reading = new Reading((file) => progress("Reading", read++, sources.length, file));
  const zones = (family === "circle" ? readCircleWorld : readMercWorld)(sources, reading);
  const faults = [...problems, ...reading.problems];
  if (faults.some(isError)) return { problems: faults.filter(isError).sort(byPlace) };
  if (!zones.length) throw new UserError("These files hold no zone, room or thing to import.");

  const converted = convertWorld(zones);
  const files = new Map<string, string>();
  for (const { name, zone, data } of converted.areas) {
    const file = `${name}.yaml`;
    progress("Converting", files.size, zones.length, file);
    const text = toYaml(
      data,
      `Imported from ${zone.format}. It keeps the licence of the world that it came from.`,
    );
    if (Buffer.byteLength(text) > MAX_FILE_BYTES)
      throw new UserError(
        `${file} would be over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Split its zone in two.`,
      );
    files.set(file, text);
  }
  files.set("ruleset.yaml", readFileSync(packageFile("areas/ruleset.yaml"), "utf8"));
  return {
    files,
    summary: summarise(converted),
    problems: [...faults, ...converted.world.problems].sort(byPlace),
  };
}

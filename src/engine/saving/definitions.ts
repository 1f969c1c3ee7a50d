import { readCompiled } from "../../areas/compiled.js";
import { fingerprint } from "../../areas/files.js";
import { formatProblem, isError } from "../../areas/problems.js";
import { UserError } from "../../user-error.js";
import type { Definitions } from "../../world/blueprint.js";

const MOST_ERRORS = 20;

export type Reading =
  | { readonly definitions: Definitions; readonly fingerprint: string | undefined }
  | { readonly errors: string };

/** What the area files define. `known` spares parsing them if they are the ones that it came from. */
export async function readDefinitions(areas: string, known?: Reading): Promise<Reading> {
  const before = fingerprint(areas);
  if (known && "fingerprint" in known && known.fingerprint === before) return known;
  let definitions = readCompiled(areas);
  if (!definitions) {
    const loaded = (await import("../../areas/load.js")).loadAreas(areas);
    definitions = loaded.definitions;
    if (!definitions) {
      const errors = loaded.problems.filter(isError).map(formatProblem);
      const more = errors.length > MOST_ERRORS ? ['"ospec-mud check" lists the rest.'] : [];
      return { errors: [...errors.slice(0, MOST_ERRORS), ...more].join("\n") };
    }
  }
  // A file that was saved while it was being read belongs to neither fingerprint.
  return { definitions, fingerprint: fingerprint(areas) === before ? before : undefined };
}

export function definitionsOf(reading: Reading): Definitions {
  if ("errors" in reading) throw new UserError(`The area files have errors.\n${reading.errors}`);
  return reading.definitions;
}

import { readCompiled } from "../../areas/compiled.js";
import { fingerprint } from "../../areas/files.js";
import { componentKeysIn } from "../../areas/own-keys.js";
import { formatProblem, isError } from "../../areas/problems.js";
import type { Module } from "../../commands/module.js";
import { UserError } from "../../user-error.js";
import type { Definitions } from "../../world/blueprint.js";

const MAX_ERRORS = 20;

export type Reading =
  | { readonly definitions: Definitions; readonly fingerprint: string | undefined }
  | { readonly errors: string };

/** What the area files define. `known` spares parsing them if they are the ones that it came from. */
export async function readDefinitions(
  areas: string,
  known?: Reading,
  modules: readonly Module[] = [],
): Promise<Reading> {
  const before = fingerprint(areas);
  if (known && "fingerprint" in known && known.fingerprint === before) return known;
  let definitions = readCompiled(areas);
  if (!definitions) {
    const kept = known && "definitions" in known ? componentKeysIn(known.definitions) : undefined;
    const loaded = await (await import("../read-areas.js")).readAreas(areas, { modules, kept });
    definitions = loaded.definitions;
    if (!definitions) {
      const errors = loaded.problems.filter(isError).map(formatProblem);
      const more = errors.length > MAX_ERRORS ? ['"ospec-mud check" lists the rest.'] : [];
      return { errors: [...errors.slice(0, MAX_ERRORS), ...more].join("\n") };
    }
  }
  // A file that was saved while it was being read belongs to neither fingerprint.
  return { definitions, fingerprint: fingerprint(areas) === before ? before : undefined };
}

export function definitionsOf(reading: Reading): Definitions {
  if ("errors" in reading) throw new UserError(`The area files have errors.\n${reading.errors}`);
  return reading.definitions;
}

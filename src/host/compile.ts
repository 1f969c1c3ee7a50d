import { existsSync } from "node:fs";
import { writeCompiled } from "../areas/compiled.js";
import { packageFile } from "../package-files.js";
import { readAreas } from "./read-areas.js";

/** A step of the build, so that playing the shipped world need not wait for a YAML parser. */
export function compileShippedWorld(): void {
  const dir = packageFile("areas");
  const definitions = existsSync(dir) ? readAreas(dir).definitions : undefined;
  if (definitions) writeCompiled(dir, definitions);
}

import { existsSync } from "node:fs";
import { packageFile } from "../package-files.js";
import { writeCompiled } from "./compiled-areas.js";
import { readAreas } from "./read-areas.js";

/** A step of the build, so that playing the shipped world need not wait for a YAML parser. */
export function compileShippedWorld(): void {
  const dir = packageFile("areas");
  const definitions = existsSync(dir) ? readAreas(dir).definitions : undefined;
  if (definitions) writeCompiled(dir, definitions);
}

// The last step of the build: compiles the shipped world, so that playing it need not wait for a YAML parser.
import { existsSync } from "node:fs";
import { writeCompiled } from "../areas/compiled.js";
import { packageFile } from "../package-files.js";
import { readAreas } from "./read-areas.js";

const dir = packageFile("areas");
const definitions = existsSync(dir) ? (await readAreas(dir)).definitions : undefined;
if (definitions) writeCompiled(dir, definitions);

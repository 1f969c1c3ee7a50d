// The last step of the build: compiles the shipped world, so that playing it need not wait for a YAML parser.
import { existsSync } from "node:fs";
import { packageFile } from "../package-files.js";
import { writeCompiled } from "./compiled.js";
import { loadAreas } from "./load.js";

const dir = packageFile("areas");
const definitions = existsSync(dir) ? loadAreas(dir).definitions : undefined;
if (definitions) writeCompiled(dir, definitions);

import { loadAreas as load } from "../../src/areas/load.js";
import { builtInExtensions } from "../../src/host/engine.js";

/** Reads area files with the built-in features' components. */
export const loadAreas = (dir, files) => load(dir, builtInExtensions(), { files });

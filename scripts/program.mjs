// Copied into dist/, where it runs the bundle. Unlike a module, a script can start from code that is already compiled.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";

const BUNDLE = new URL("program.cjs", import.meta.url);
export const CODE_CACHE = new URL("program.cache", import.meta.url);

// V8 passes over a cache from another version of Node, or from a run with other V8 flags.
export const script = new Script(readFileSync(BUNDLE, "utf8"), {
  filename: BUNDLE.href,
  cachedData: existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined,
});

export const program = {};
script.runInThisContext()(program, createRequire(BUNDLE), BUNDLE.href);

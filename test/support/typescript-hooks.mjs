// Lets Node import the TypeScript source as ordinary ES modules. Vitest's own runner turns each use of an imported name
// into a call of a getter, under which the tests that play in-process take a quarter longer.
import { existsSync, readFileSync } from "node:fs";
import { transform } from "sucrase";

const ENGINE = new URL("../../src/engine/engine.ts", import.meta.url).href;
const WATCHED_ENGINE = new URL("watched-engine.ts", import.meta.url).href;

export function resolve(specifier, context, next) {
  const { parentURL } = context;
  const source = /^\..*\.js$/.test(specifier) && new URL(specifier.replace(/js$/, "ts"), parentURL);
  if (!source || !existsSync(source)) return next(specifier, context);
  const isWatched = source.href === ENGINE && parentURL !== WATCHED_ENGINE;
  return { url: isWatched ? WATCHED_ENGINE : source.href, shortCircuit: true };
}

export function load(url, context, next) {
  const file = new URL(url);
  if (!file.pathname.endsWith(".ts")) return next(url, context);
  // Sucrase keeps every line where it is, so stack traces need no source map.
  const options = { transforms: ["typescript"], disableESTransforms: true, filePath: file.pathname };
  return {
    format: "module",
    source: transform(readFileSync(file, "utf8"), options).code,
    shortCircuit: true,
  };
}

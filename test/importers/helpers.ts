import { parse } from "yaml";
import { importWorld } from "../../src/importers/index.js";
import { findSources } from "../../src/importers/sources.js";
import { folderOf } from "../support/world.js";

/** Imports `{ "file name": text }`, or a path. `areas` holds each file's data, and `said` each problem in brief. */
export function imported(source, { encoding, ...options } = {}) {
  const result = importWorld(
    findSources(typeof source === "string" ? source : folderOf(source), encoding),
    undefined,
    options,
  );
  const files = Object.fromEntries(result.files ?? []);
  return {
    files,
    summary: result.summary,
    said: result.problems.map(
      ({ file, line, severity, message }) => `${file}:${line} ${severity}: ${message}`,
    ),
    get areas() {
      return Object.fromEntries(
        Object.entries(files).map(([name, text]) => [name.slice(0, -5), parse(text)]),
      );
    },
  };
}

/** The same files, with one passage of one of them replaced. */
export function edited(files, name, before, after) {
  if (!files[name].includes(before)) throw new Error(`${name} does not hold ${JSON.stringify(before)}.`);
  return { ...files, [name]: files[name].replace(before, () => after) };
}

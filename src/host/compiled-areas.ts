import { readFileSync, writeFileSync } from "node:fs";
import { fingerprint } from "../areas/files.js";
import { packageFile } from "../package-files.js";
import type { Area, Blueprint, Definitions } from "../world/blueprint.js";

interface Compiled {
  readonly fingerprint: string;
  readonly start: string;
  readonly areas: readonly Area[];
  readonly blueprints: readonly Blueprint[];
}

const SHIPPED = packageFile("dist/shipped-areas.json");

const byPath = <T extends { path: string }>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [item.path, item]));

/** Saves what `dir` loads as. The build does so for the shipped world. */
export function writeCompiled(dir: string, { start, areas, blueprints }: Definitions, file = SHIPPED): void {
  const compiled: Compiled = {
    fingerprint: fingerprint(dir),
    start,
    areas: [...areas.values()],
    blueprints: [...blueprints.values()],
  };
  writeFileSync(file, JSON.stringify(compiled));
}

/** The definitions of the files with this fingerprint, if they are the ones that were compiled. Loads neither yaml nor zod. */
export function readCompiled(print: string, file = SHIPPED): Definitions | undefined {
  let compiled: Compiled;
  try {
    compiled = JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
  if (compiled.fingerprint !== print) return undefined;
  return { start: compiled.start, areas: byPath(compiled.areas), blueprints: byPath(compiled.blueprints) };
}

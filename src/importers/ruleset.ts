import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Ruleset } from "../import-kit/index.js";
import { packageFile } from "../package-files.js";

export const standardRuleset = (): string => readFileSync(packageFile("areas/ruleset.yaml"), "utf8");

/** A top-level key with the comments above it and the indented lines below. */
const SECTION = /^(?:#.*\n)*([\w-]+):.*\n(?:\n* .*\n)*/gm;

/** The standard ruleset, in which the files of `data/circle` replace or add top-level keys. It keeps their comments. */
export function circleRuleset(): string {
  const folder = packageFile("data/circle");
  const own = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"));
  const sections = [standardRuleset(), ...own].flatMap((text) =>
    Array.from(text.replaceAll("\r", "").matchAll(SECTION), ([section, key]) => [key, section] as const),
  );
  return [...new Map(sections).values()].join("\n");
}

/** The ruleset that a folder has already, which an import leaves as it is. */
export function rulesetIn(folder: string): Ruleset | undefined {
  const file = join(folder, "ruleset.yaml");
  if (!existsSync(file)) return undefined;
  return /^circle:/m.test(readFileSync(file, "utf8")) ? "circle" : "standard";
}

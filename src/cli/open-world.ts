import type { Command } from "commander";
import { readCompiled } from "../areas/compiled.js";
import { formatProblem, isError } from "../areas/problems.js";
import { Engine } from "../engine/engine.js";
import { freshWorld } from "../engine/fresh-world.js";
import { packageFile } from "../package-files.js";
import { UserError } from "../user-error.js";
import type { Definitions } from "../world/blueprint.js";

export interface WorldFlags {
  readonly areas?: string;
  readonly scratch?: boolean;
  readonly guests?: boolean;
  readonly rateLimit?: boolean;
}

export const withWorldFlags = (command: Command): Command =>
  command
    .option("--areas <dir>", "the folder of area files (default: the world shipped in the package)")
    .option("--scratch", "a throw-away world: nothing is saved, and anyone may be a builder");

async function parseAreas(areas: string): Promise<Definitions> {
  const { definitions, problems } = (await import("../areas/load.js")).loadAreas(areas);
  if (definitions) return definitions;
  throw new UserError(
    `The area files have errors.\n${problems.filter(isError).map(formatProblem).join("\n")}`,
  );
}

export async function openWorld({
  areas = packageFile("areas"),
  scratch,
  guests,
  rateLimit,
}: WorldFlags): Promise<Engine> {
  const definitions = readCompiled(areas) ?? (await parseAreas(areas));
  return new Engine({
    world: freshWorld(definitions),
    areas,
    scratch,
    guests,
    rateLimit: !scratch && rateLimit !== false,
  });
}

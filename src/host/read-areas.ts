// Reading a world's area files with what its modules declare. This loads zod and the YAML parser, so start-up imports
// it only when the files have changed.
import { lint } from "../areas/component.js";
import { type AreaFiles, hasModules, readAreaFiles } from "../areas/files.js";
import { type Loaded, loadAreas, settled } from "../areas/load.js";
import { byPlace, type Problem } from "../areas/problems.js";
import { atOnce } from "../world/slices.js";
import { populate } from "../world/stock.js";
import type { Transaction } from "../world/transaction.js";
import type { World } from "../world/world.js";
import { builtInExtensions, idleEngine } from "./engine.js";
import { loaderOf } from "./modules/loader.js";

export { loadAreas, settled };

/** Reads the area files of a world that has no modules. */
export const readAreas = (areas: string): Loaded => loadAreas(areas, builtInExtensions());

/**
 * Fills an empty world with as much as can be read of the files, keeping unknown keys as they are written. It is for a
 * `setup` that looks at the rooms before every key has been declared.
 */
export function fillProvisionally(world: World, areas: string, files: AreaFiles): Transaction | undefined {
  const { definitions } = loadAreas(areas, world, { files, undeclared: "any", isPartial: true });
  return definitions && world.journal.transact(() => populate(world, definitions));
}

/** Calls `use` with the built-in features and the world's own modules set up. The world is not started. */
export async function withModules<T>(
  areas: string,
  use: (world: World, failures: readonly string[], files: AreaFiles) => T,
  loadsModules = true,
): Promise<T> {
  const engine = idleEngine(areas);
  try {
    const { world } = engine;
    const files = settled(areas, readAreaFiles(areas), world);
    const fill = (): void => void fillProvisionally(world, areas, files);
    return use(world, loadsModules ? await loaderOf(engine).loadAll([], fill) : [], files);
  } finally {
    await engine.stop();
  }
}

function moduleProblem(message: string): Problem {
  const [, file = "modules", line = "1"] = /(modules[/\\][^:]+):(\d+)/.exec(message) ?? [];
  return { severity: "error", file: file.replaceAll("\\", "/"), line: Number(line), column: 1, message };
}

/** All that `check` reports: faults in the files, in the modules, and in how the files use the verbs. */
export function checkAreas(areas: string, loadsModules = false): Promise<Loaded> {
  const check = (world: World, failures: readonly string[], files: AreaFiles): Loaded => {
    const isPartial = loadsModules ? failures.length > 0 : hasModules(areas);
    const loaded = loadAreas(areas, world, { files, isPartial, undeclared: isPartial ? "any" : undefined });
    const { definitions } = loaded;
    // Which verbs a world has depends on its files: there is no `kill` without a ruleset, for example.
    if (definitions) world.journal.transact(() => world.define(definitions));
    const lints = definitions ? atOnce(lint(definitions, world, isPartial)) : [];
    return {
      ...loaded,
      problems: [...loaded.problems, ...lints, ...failures.map(moduleProblem)].sort(byPlace),
    };
  };
  return withModules(areas, check, loadsModules);
}

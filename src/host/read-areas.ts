import { lint } from "../areas/component.js";
import { hasModules } from "../areas/files.js";
import type { Undeclared } from "../areas/format.js";
import { type Loaded, loadAreas } from "../areas/load.js";
import { byPlace, type Problem } from "../areas/problems.js";
import type { Module } from "../commands/module.js";
import { ManualClock } from "../engine/clock.js";
import { freshWorld } from "../engine/fresh-world.js";
import { atOnce } from "../world/slices.js";
import { World } from "../world/world.js";
import { createEngine } from "./engine.js";
import { builtInExtensions, SILENT } from "./features.js";
import { loaderOf } from "./modules/loader.js";

export interface ReadOptions {
  /** Modules besides those in the world's folder. */
  readonly modules?: readonly Module[];
  /** Keys that the saved world has data for, which are kept even if nothing declares them now. */
  readonly kept?: Undeclared;
}

function moduleProblem(message: string): Problem {
  const [, file = "modules", line = "1"] = /(modules[/\\][^:]+):(\d+)/.exec(message) ?? [];
  return { severity: "error", file: file.replaceAll("\\", "/"), line: Number(line), column: 1, message };
}

/**
 * Modules declare what they add as they are set up, and need a world for that. So to learn what the area files may
 * hold, they are set up in a throw-away engine. Without `modules`, it has the built-in features alone.
 */
async function inspect<T>(
  areas: string,
  world: World,
  modules: readonly Module[] | undefined,
  use: (world: World, failures: readonly string[]) => T,
): Promise<T> {
  const engine = createEngine({ world, areas, scratch: true, clock: new ManualClock(), log: SILENT });
  try {
    const failures = modules ? await loaderOf(engine).loadAll() : [];
    for (const module of modules ?? []) engine.install(module);
    return use(world, failures);
  } finally {
    await engine.stop();
  }
}

/** Calls `use` with the world's modules loaded. Their setup may look for its rooms, so it has what can be read. */
export async function withModules<T>(
  areas: string,
  modules: readonly Module[],
  use: (world: World, failures: readonly string[]) => T,
): Promise<T> {
  const { definitions } = loadAreas(areas, builtInExtensions(), { undeclared: "any", isPartial: true });
  return inspect(areas, definitions ? freshWorld(definitions) : new World(), modules, use);
}

/** Reads a world's area files. Its modules are consulted only if the built-in features cannot read them alone. */
export async function readAreas(areas: string, { modules = [], kept }: ReadOptions = {}): Promise<Loaded> {
  const isPartial = modules.length > 0 || hasModules(areas);
  const plain = loadAreas(areas, builtInExtensions(), { isPartial });
  if (plain.definitions || !(isPartial || kept)) return plain;
  return withModules(areas, modules, (world, failures) =>
    loadAreas(areas, world, { isPartial, undeclared: failures.length ? "any" : kept }),
  );
}

/** All that `check` reports: faults in the files, in the modules, and in how the files use the verbs. */
export function checkAreas(areas: string, loadsModules: boolean): Promise<Loaded> {
  const check = (world: World, failures: readonly string[] = []): Loaded => {
    const isPartial = loadsModules ? failures.length > 0 : hasModules(areas);
    const loaded = loadAreas(areas, world, { isPartial, undeclared: isPartial ? "any" : undefined });
    const { definitions } = loaded;
    const lints = definitions ? atOnce(lint(definitions, world, isPartial)) : [];
    return {
      ...loaded,
      problems: [...loaded.problems, ...lints, ...failures.map(moduleProblem)].sort(byPlace),
    };
  };
  return loadsModules && hasModules(areas)
    ? withModules(areas, [], check)
    : inspect(areas, new World(), undefined, check);
}

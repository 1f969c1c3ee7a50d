// A world that is opened only to be asked about. It is never started, and nothing is written.

import { existsSync } from "node:fs";
import { UserError } from "../user-error.js";
import type { World } from "../world/world.js";
import { idleEngine } from "./engine.js";
import { loaderOf } from "./modules/loader.js";
import { lastCommitIn } from "./saving/last-commit.js";
import { worldOf } from "./saving/saved-world.js";
import { openAreas } from "./start.js";

const warn = (failures: readonly string[]): void => {
  for (const failure of failures) console.error(failure);
};

/** Calls `use` with the world as its area files would first fill it. */
export async function withNewWorld<T>(areas: string, use: (world: World) => T): Promise<T> {
  const engine = idleEngine(areas);
  try {
    await openAreas(engine, { onFailures: warn });
    return use(engine.world);
  } finally {
    await engine.stop();
  }
}

/** Calls `use` with a saved world. Its modules come from `areas`, or else from the folder that it was last run on. */
export async function withSavedWorld<T>(
  data: string,
  areas: string | undefined,
  use: (world: World) => T,
): Promise<T> {
  const saved = lastCommitIn(data);
  if (!saved.world.definitions) throw new UserError(`There is no saved world in ${data}.`);
  const folder = areas ?? saved.meta.get("areas");
  const engine = idleEngine(folder, worldOf(saved));
  try {
    if (folder && existsSync(folder)) warn(await loaderOf(engine).loadAll([], () => {}));
    return use(engine.world);
  } finally {
    await engine.stop();
  }
}

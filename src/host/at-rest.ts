// A world that is opened only to be asked about. It is never started, and nothing is written.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { worldFile } from "../store/data-folder.js";
import { checkFile, inspect, withReadable } from "../store/load.js";
import { readWorld, type Saved } from "../store/reader.js";
import { UserError } from "../user-error.js";
import type { World } from "../world/world.js";
import { idleEngine } from "./engine.js";
import { loaderOf } from "./modules/loader.js";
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

/** It is read in one transaction, so a server that commits meanwhile is neither held up nor seen half way. */
function lastCommitIn(data: string): Saved {
  const file = worldFile(resolve(data));
  if (!existsSync(file)) throw new UserError(`There is no saved world in ${data}.`);
  return withReadable(file, (readable) => {
    checkFile(readable);
    return inspect(readable, (database) => {
      database.exec("BEGIN");
      try {
        return readWorld(database, file);
      } finally {
        database.exec("ROLLBACK");
      }
    });
  });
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

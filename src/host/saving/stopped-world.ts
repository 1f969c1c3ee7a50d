// One change to a saved world that no server is running. The world is opened with its area files, but never started.

import { existsSync } from "node:fs";
import type { Log } from "../../actions/services.js";
import { worldFile } from "../../store/data-folder.js";
import { checkFolder, loadWorld } from "../../store/load.js";
import { claimFolder } from "../../store/new-world.js";
import type { Definitions } from "../../world/blueprint.js";
import { changesOf } from "../../world/changes.js";
import type { World } from "../../world/world.js";
import { idleEngine } from "../engine.js";
import { definitionsOf, openAreas, type StartOptions } from "../start.js";
import { lastCommitIn } from "./last-commit.js";
import { FolderInUse, takeReading, worldOf, writeNow } from "./saved-world.js";

interface Place {
  readonly areas: string;
  readonly data: string;
  /** The change is made in memory only. A server may be running. */
  readonly dryRun: boolean;
  /** Throws to refuse the area files, before the saved world has taken them. */
  checkAreas(definitions: Definitions): void;
}

/** Does any slow work, and gives the change itself. */
type Preparation<T> = (world: World) => Promise<() => T>;

const toStderr = (_: string, message: string): void => console.error(message);
const log: Log = { info() {}, warn: toStderr, error: toStderr };

async function opened<T>(
  areas: string,
  world: World | undefined,
  options: StartOptions,
  use: (world: World) => Promise<T>,
) {
  const engine = idleEngine(areas, world);
  try {
    await openAreas(engine, {
      onFailures: (failures) => failures.map((each) => log.error("modules", each)),
      ...options,
    });
    return await use(engine.world);
  } finally {
    await engine.stop();
  }
}

async function transact<T>(world: World, prepare: Preparation<T>) {
  const change = await prepare(world);
  let result: T | undefined;
  const transaction = world.journal.transact(() => {
    result = change();
  });
  return { result: result as T, transaction };
}

function rehearse<T>({ areas, data, checkAreas }: Place, prepare: Preparation<T>): Promise<T> {
  const saved = existsSync(worldFile(data)) ? lastCommitIn(data) : undefined;
  const savedFingerprint = saved?.world.definitions && saved.meta.get("fingerprint");
  return opened(areas, saved && worldOf(saved), { savedFingerprint }, async (world) => {
    checkAreas(world.definitions);
    return (await transact(world, prepare)).result;
  });
}

/** Makes the saved world if there is none. The change is one commit. */
export async function changeStoppedWorld<T>(place: Place, prepare: Preparation<T>): Promise<T> {
  if (place.dryRun) return rehearse(place, prepare);
  const { areas, data } = place;
  const claim = claimFolder(data, 0, checkFolder);
  if (!claim) throw new FolderInUse(`The world in ${data} is in use by another ospec-mud. Stop that first.`);
  try {
    const saved = loadWorld(data, console.error);
    const world = worldOf(saved);
    const options: StartOptions = {
      savedFingerprint: saved.world.definitions && saved.meta.get("fingerprint"),
      open(reading, provisional) {
        place.checkAreas(definitionsOf(reading));
        takeReading(world, saved, reading, provisional, { areas, data, log });
      },
    };
    return await opened(areas, world, options, async () => {
      const { result, transaction } = await transact(world, prepare);
      if (transaction.needsSaving)
        writeNow(data, saved.encoder.encode(changesOf(world, [transaction])).batch);
      return result;
    });
  } catch (error) {
    claim.discard?.();
    throw error;
  } finally {
    claim.unlock();
  }
}

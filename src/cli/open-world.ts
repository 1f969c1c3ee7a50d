import type { Log } from "../actions/services.js";
import type { Store } from "../engine/committer.js";
import type { Engine } from "../engine/engine.js";
import { assembleEngine } from "../host/engine.js";
import { LogRouter } from "../host/logging/router.js";
import { jsonLog, plainLog } from "../host/logging/sinks.js";
import { guardAgainstStrayErrors } from "../host/modules/load.js";
import { loaderOf } from "../host/modules/loader.js";
import { savingModule } from "../host/saving/module.js";
import {
  FolderInUse,
  openSavedWorld,
  type SavedWorld,
  type SavedWorldOptions,
} from "../host/saving/saved-world.js";
import { startWorld } from "../host/start.js";
import { UserError } from "../user-error.js";
import { DEFAULT_LIMITS } from "../world/limits.js";
import { World } from "../world/world.js";
import { holderOf, takeOrders } from "./operator/control.js";
import { areasFolder, dataFolder, type WorldFlags } from "./settings/flags.js";

type Subcommand = "play" | "serve";

/** JSON, unless a person is watching. A player is shown only what has gone wrong. */
function openLog({ logFile, logLevel }: WorldFlags, command: Subcommand): Log | Promise<Log> {
  if (logFile || (command === "serve" && !process.stderr.isTTY)) return jsonLog(logLevel ?? "info", logFile);
  return plainLog(logLevel ?? (command === "play" ? "warn" : "info"));
}

function inUse(data: string): UserError {
  const holder = holderOf(data);
  const who = holder ? `"ospec-mud ${holder.command}" (process ${holder.pid})` : "ospec-mud";
  const advice =
    holder?.command === "serve"
      ? "Connect to that server, or stop it."
      : 'Quit that one first; to play together, run "ospec-mud serve".';
  return new UserError(
    `The world in ${data} is already in use by another ${who}. ${advice} For a separate world, add --data DIR or --scratch.`,
  );
}

async function openSaved(options: SavedWorldOptions, isLogElsewhere: boolean): Promise<SavedWorld> {
  const saved = await openSavedWorld(options).catch((error: unknown) => {
    throw error instanceof FolderInUse ? inUse(options.data) : error;
  });
  if (saved.areaErrors && isLogElsewhere)
    console.error(
      `WARNING: the area files have errors, so the last good definitions are in use.\n${saved.areaErrors}`,
    );
  return saved;
}

/** Starts the engine on the world that the flags name. */
export async function openWorld(
  flags: WorldFlags,
  command: Subcommand,
): Promise<Pick<SavedWorld, "engine" | "discard">> {
  const { scratch, guests, registration, fsync, adoptAreas } = flags;
  const areas = areasFolder(flags);
  const limits = { ...DEFAULT_LIMITS, ...flags.limit };
  const router = new LogRouter(await openLog(flags, command), flags.logRoute ?? []);
  const { log } = router;
  const rateLimit = !scratch && flags.rateLimit !== false;
  const assemble = (world: World, store?: Store): Engine => {
    const engine = assembleEngine({ world, store, areas, scratch, guests, registration, rateLimit, log });
    engine.install(router.module(engine));
    guardAgainstStrayErrors(engine);
    return engine;
  };
  const data = scratch ? undefined : dataFolder(flags);
  const saved = data
    ? await openSaved({ areas, data, log, limits, fsync, adoptAreas, assemble }, Boolean(flags.logFile))
    : undefined;
  const engine = saved?.engine ?? assemble(new World(limits));
  if (data && saved) {
    engine.install(savingModule(saved));
    engine.install({ name: "operator", setup: (api) => api.onUnload(takeOrders(engine, data, command)) });
  } else await startWorld(engine);
  if (flags.watch) engine.install((await import("./watch.js")).watchModule(areas, loaderOf(engine)));
  return { engine, discard: saved?.discard };
}

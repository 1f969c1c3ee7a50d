import type { TurnContext } from "../actions/turn.js";
import { folderStamp } from "../areas/files.js";
import { defineModule, type Module, type ModuleApi } from "../commands/module.js";
import { type Proposal, WORKSHOP, type Workshop } from "../commands/workshop.js";
import {
  adopt,
  describeChanges,
  orRefusal,
  prepareProposal,
  remarksOn,
} from "../features/staff/building/index.js";
import { followModules, modulesStamp } from "../host/modules/changes.js";
import type { ModuleLoader } from "../host/modules/loader.js";
import { plain } from "../text/markup.js";
import { isRefusal } from "../validation/check.js";
import type { Entity } from "../world/entity.js";

const PAUSE = 150;
/** A large folder is looked at less often, so that watching takes no more than a fiftieth of the time. */
const REST_FACTOR = 50;

/** A folder that cannot be read has a stamp too, and the reload says what is wrong. */
function look(stamp: () => string): string {
  try {
    return stamp();
  } catch {
    return "";
  }
}

/**
 * Calls `changed` once the area files or modules have changed and then stood still for a moment, and returns the function
 * that stops watching. Polling sees what `fs.watch` can miss: an editor's save by renaming, and a network drive.
 */
function watchFiles(stamp: () => string, changed: () => Promise<void>): () => void {
  // The first call catches an edit made during start-up, and leaves the files parsed for the next.
  let handled: string | undefined;
  let previous = stamp();
  let timer: NodeJS.Timeout | undefined;
  const poll = async (): Promise<void> => {
    const began = performance.now();
    const seen = stamp();
    const pause = Math.max(PAUSE, (performance.now() - began) * REST_FACTOR);
    if (seen === previous && seen !== handled) {
      handled = seen;
      await changed();
    }
    previous = seen;
    timer &&= setTimeout(poll, pause).unref();
  };
  timer = setTimeout(poll, PAUSE).unref();
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}

/** Makes the function that reloads with no one asking, and tells the log and the builders who are connected. */
function follower({ world, log, after }: ModuleApi): () => Promise<void> {
  let wasRefused = false;
  let cancel: (() => void) | undefined;
  const reload = (ctx: TurnContext, propose: () => Proposal): void => {
    const proposal = orRefusal(propose);
    const isRefused = isRefusal(proposal);
    const before = world.definitions;
    const lines = isRefused
      ? ["The area files cannot be loaded.", proposal.message]
      : [
          "Reloaded, as the area files changed.",
          ...describeChanges(adopt(ctx, proposal, { updateClones: true })),
          ...remarksOn(proposal),
        ];
    // A builder's own edit changes the files too, and has been merged already.
    if (!isRefused && !wasRefused && world.definitions === before) return;
    const builders = world.users().filter((user) => user.isBuilder);
    for (const builder of builders) ctx.as(builder).tell(lines.join("\n"));
    ctx.afterCommit(() => {
      wasRefused = isRefused;
      log[isRefused && !builders.length ? "warn" : "info"]("areas", plain(lines.join("\n")));
    });
  };
  return async () => {
    const workshop = world.registry(WORKSHOP).all()[0] as Workshop;
    cancel?.();
    const propose = await prepareProposal(world, workshop, (workbench) => workbench.readFiles());
    cancel = after(0, (ctx) => reload(ctx, propose));
  };
}

async function reloadModules({ world, log, after }: ModuleApi, loader: ModuleLoader): Promise<void> {
  for (const { line, isFailure } of await followModules(loader)) {
    const builders = (): Entity[] => world.users().filter((user) => user.isBuilder);
    log[isFailure && !builders().length ? "warn" : "info"]("modules", line);
    after(0, (ctx) => {
      for (const builder of builders()) ctx.as(builder).tell(line);
    });
  }
}

/** Makes the function that reloads the modules, if their files have changed since it was last called. */
function moduleFollower(api: ModuleApi, loader: ModuleLoader): () => Promise<void> {
  let followed = look(() => modulesStamp(loader));
  return async () => {
    const last = followed;
    followed = look(() => modulesStamp(loader));
    if (followed === last) return;
    await reloadModules(api, loader).catch((error) =>
      api.log.error("modules", "The modules cannot be read.", { error }),
    );
  };
}

/** What `--watch` installs, once `loader` has loaded the world's modules. */
export const watchModule = (dir: string, loader?: ModuleLoader): Module =>
  defineModule({
    name: "watch",
    setup(api) {
      // Modules go first, as they declare keys that the area files may use.
      const followers = loader ? [moduleFollower(api, loader), follower(api)] : [follower(api)];
      const stamp = (): string =>
        look(() => folderStamp(dir)) + look(() => (loader ? modulesStamp(loader) : ""));
      // The world may stop while a module loads, and then nothing more is followed.
      api.onUnload(() => void followers.splice(0));
      api.onUnload(
        watchFiles(stamp, async () => {
          for (const follow of followers) await follow();
        }),
      );
    },
  });

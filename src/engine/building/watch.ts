import { glance } from "../../areas/files.js";
import { adopt, orRefusal, prepareProposal, remarksOn } from "../../commands/building/rebuild.js";
import { describeChanges } from "../../commands/building/reload.js";
import { WORKSHOP, type Workshop } from "../../commands/building/workshop.js";
import { defineModule, type Module, type ModuleApi } from "../../commands/module.js";
import { plain } from "../../text/markup.js";

const PAUSE = 150;
/** A large folder is looked at less often, so that watching takes no more than a fiftieth of the time. */
const REST_FACTOR = 50;

function look(dir: string): string | undefined {
  try {
    return glance(dir);
  } catch {
    return undefined;
  }
}

/**
 * Calls `changed` once the area files have changed and then stood still for a moment, and returns the function
 * that stops watching. Polling sees what `fs.watch` can miss: an editor's save by renaming, and a network drive.
 */
function watchAreas(dir: string, changed: () => Promise<void>): () => void {
  let handled = look(dir);
  let previous = handled;
  let timer: NodeJS.Timeout | undefined;
  const poll = async (): Promise<void> => {
    const began = performance.now();
    const seen = look(dir);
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

/** Reloads with no one asking, and tells the log and the builders who are connected. */
async function follow({ world, log, after }: ModuleApi): Promise<void> {
  const workshop = world.registry(WORKSHOP).all()[0] as Workshop;
  const propose = await prepareProposal(world, workshop, (workbench) => workbench.readFiles());
  after(0, (moment) => {
    const proposal = orRefusal(propose);
    const isRefused = "cause" in proposal;
    const before = world.definitions;
    const lines = isRefused
      ? [proposal.message]
      : [...describeChanges(adopt(moment, proposal, { updateClones: true })), ...remarksOn(proposal)];
    // A builder's own edit changes the files too, and has been merged already.
    if (!isRefused && world.definitions === before) return;
    const news = [
      isRefused ? "The area files changed, but cannot be loaded." : "Reloaded, as the area files changed.",
      ...lines,
    ].join("\n");
    for (const user of world.users()) if (user.isBuilder) moment.as(user).tell(news);
    moment.afterCommit(() => log[isRefused ? "warn" : "info"]("areas", plain(news)));
  });
}

/** What `--watch` installs. */
export const watchModule = (dir: string): Module =>
  defineModule({
    name: "watch",
    requires: ["building"],
    setup: (api) => api.onUnload(watchAreas(dir, () => follow(api))),
  });

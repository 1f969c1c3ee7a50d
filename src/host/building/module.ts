import { loggedIn } from "../../actions/events.js";
import { defineModule, type Module, type ModuleApi } from "../../commands/module.js";
import { WORKSHOP, type Workshop } from "../../commands/workshop.js";
import { UserError } from "../../user-error.js";
import { inSlices } from "../../world/slices.js";
import type { World } from "../../world/world.js";
import { says } from "./messages.js";
import type { FolderWorkbench } from "./workbench.js";

export interface BuildingOptions {
  /** The folder that the world's files are in, if it came from one. */
  readonly areas?: string;
  readonly scratch?: boolean;
}

/** In blueprints. */
const LARGE_WORLD = 1000;
const WARM_UP_DELAY = 500;

/** The YAML parser is loaded only once someone builds. */
function workshopFor(
  world: World,
  { areas, scratch = false }: BuildingOptions,
  unloaded: AbortSignal,
): Workshop {
  let workbench: FolderWorkbench | undefined;
  return {
    async open() {
      if (areas === undefined) throw new UserError(says.none());
      const { FolderWorkbench } = await import("./workbench.js");
      workbench ??= new FolderWorkbench(world, areas, scratch);
      await inSlices(workbench.prepare(), unloaded);
      return workbench;
    },
  };
}

/**
 * A world that started from its saved definitions has parsed no file. Where that takes long, it is done soon after
 * the first builder arrives, so that their first reload or edit is as quick as any other.
 */
function warmUpForBuilders(api: ModuleApi, workshop: Workshop, unloaded: AbortSignal): void {
  let isDue = true;
  const warmUp = async (): Promise<unknown> => inSlices((await workshop.open()).readFiles(), unloaded);
  api.on(loggedIn, (_, { actor }) => {
    if (!isDue || !actor.isBuilder || api.world.definitions.blueprints.size < LARGE_WORLD) return;
    isDue = false;
    // The reload that meets a fault in the files will report it.
    api.after(WARM_UP_DELAY, () => void warmUp().catch(() => {}));
  });
}

export const workshopModule = (options: BuildingOptions): Module =>
  defineModule({
    name: "workshop",
    setup(api) {
      const unloading = new AbortController();
      api.onUnload(() => unloading.abort());
      const workshop = workshopFor(api.world, options, unloading.signal);
      api.add(WORKSHOP, workshop);
      warmUpForBuilders(api, workshop, unloading.signal);
    },
  });

import { describe, set, unset } from "../../commands/building/change.js";
import { destroy } from "../../commands/building/destroy.js";
import { dig, link } from "../../commands/building/exits.js";
import { clone, create } from "../../commands/building/make.js";
import { reload } from "../../commands/building/reload.js";
import { stat } from "../../commands/building/stat.js";
import { WORKSHOP, type Workshop } from "../../commands/building/workshop.js";
import { defineModule, type Module } from "../../commands/module.js";
import { UserError } from "../../user-error.js";
import type { World } from "../../world/world.js";
import type { FolderWorkbench } from "./workbench.js";

export interface BuildingOptions {
  /** The folder that the world's files are in, if it came from one. */
  readonly areas?: string;
  readonly scratch?: boolean;
}

/** The YAML parser is loaded only once someone builds. */
function workshopFor(world: World, { areas, scratch = false }: BuildingOptions): Workshop {
  let workbench: FolderWorkbench | undefined;
  return {
    async open() {
      if (areas === undefined) throw new UserError("This world has no area files.");
      const { FolderWorkbench } = await import("./workbench.js");
      workbench ??= new FolderWorkbench(world, areas, scratch);
      await workbench.readAhead();
      return workbench;
    },
  };
}

export const buildingModule = (options: BuildingOptions): Module =>
  defineModule({
    name: "building",
    setup(api) {
      api.add(WORKSHOP, workshopFor(api.world, options));
      api.verb(reload, dig, link, create, describe, set, unset, clone, destroy, stat);
    },
  });

// The licences of these worlds keep them out of the project, so the tests run only where a copy lies beside it.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { isError } from "../../src/areas/problems.js";
import { expandObjects } from "../../src/ospec/expand.js";
import { MATCH_DETAIL } from "../../src/ospec/match.js";
import { spawn } from "../../src/world/stock.js";
import { loadAreas } from "../support/areas.js";
import { folderOf, openWorld } from "../support/world.js";
import { imported } from "./helpers.js";

const CORPUS = fileURLToPath(new URL("../../../shared/corpus/", import.meta.url));

describe.skipIf(!existsSync(CORPUS))("real worlds", () => {
  test.each([
    ["circle31", { rooms: 1878, exits: 4293, things: 679 + 569 }],
    ["rom24", { rooms: 3126, exits: 7295, things: 1266 + 986 }],
    ["samples/tbamud", { rooms: 74 }],
    ["samples/merc", { rooms: 59 }],
  ])("%s imports whole, and all in it can be named without an escape", async (name, counts) => {
    const folder = folderOf(imported(CORPUS + name).files);
    const loaded = loadAreas(folder);
    expect(loaded.counts).toMatchObject(counts);
    expect(loaded.problems.filter((problem) => isError(problem) || /ospec/.test(problem.message))).toEqual(
      [],
    );

    const { world, builder } = openWorld(folder);
    const { entity: player } = await builder("ada");
    const unnamed = [];
    const look = (ospec, target, detailId) => {
      const found = expandObjects(ospec, player, "", MATCH_DETAIL);
      if (!found.some((match) => match.target === target && match.detailId === detailId))
        unnamed.push(`${target.path}: ${ospec}`);
    };
    world.journal.within(() => {
      for (const blueprint of loaded.definitions.blueprints.values()) {
        if (blueprint.kind === "door") continue;
        const isRoom = blueprint.kind === "room";
        const entity = isRoom
          ? world.find(blueprint.path)
          : spawn(world, world.blueprint(blueprint.path), player);
        if (isRoom) world.move(player, entity);
        else for (const id of blueprint.ids) look(`me.i.${id}`, entity, undefined);
        const owner = isRoom ? "here" : `me.i.${blueprint.ids[0]}`;
        for (const { key } of blueprint.details ?? []) look(`${owner}.${key}`, entity, key);
        if (!isRoom) world.destroy(entity);
      }
    });
    expect(unnamed.slice(0, 20)).toEqual([]);
  });
});

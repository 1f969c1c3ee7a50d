import { defineComponent, fold } from "../../../sdk.js";
import { checkNames, defineTable } from "../../basics/ruleset/index.js";

export const terrainTable = defineTable(
  "terrains",
  "What a room's ground can be, by name.",
  ({ z, keys, whole, flag }) =>
    keys({
      moves: whole(0, 1000).describe("What it takes to walk into it."),
      needs: z.enum(["boat", "wings"]).describe("Flying does for a boat too."),
      outdoors: flag.describe("It has weather, and is dark at night."),
      lit: flag.describe("It is outdoors, but is never dark."),
    }),
);

export const terrainKey = defineComponent({
  key: "terrain",
  on: ["room"],
  schema: ({ word }) => word.describe("One of the ruleset's `terrains`."),
  read: fold,
  check(context) {
    const known = terrainTable.in(context.world);
    // Nearly every room has one, so only those at fault are located.
    for (const { value, locate } of context.uses)
      if (!known.has(value)) checkNames(context, "terrain", known, [value], locate());
  },
});

export const indoorsKey = defineComponent({
  key: "indoors",
  on: ["room"],
  schema: ({ flag }) => flag.describe("It has a roof, whatever its terrain."),
});

export const boatKey = defineComponent({
  key: "boat",
  on: ["thing"],
  schema: ({ flag }) => flag.describe("Whoever carries it, or rides in it, can cross deep water."),
});

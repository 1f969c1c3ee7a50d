import { type Declaration, defineComponent, type World } from "../../../sdk.js";
import { defineSettings } from "../../basics/ruleset/index.js";

export const dikuSettings = defineSettings(
  "diku",
  "The world has the commands, abbreviations and toggles of a Diku MUD.",
  ({ z, keys, whole }) =>
    keys({
      family: z.enum(["circle", "merc"]).describe("Whose order of commands to follow. By default, circle."),
      donations: z
        .array(whole(0, 1e9))
        .describe(
          "The vnums of the rooms that `donate` sends things to. One that is listed twice gets more.",
        ),
      "holler-moves": whole(0, 1e6).describe("The moves that `holler` takes. 20, by default."),
    }),
);

export const textTable = defineSettings(
  "texts",
  "In a Diku world, what `info`, `policy`, `handbook` and `imotd` show.",
  ({ keys, text }) =>
    keys({
      info: text.describe("An introduction to the game."),
      policy: text.describe("The rules that players must keep."),
      handbook: text.describe("The immortals' handbook, which only staff can read."),
      imotd: text.describe("The message of the day for immortals, which only staff can read."),
    }),
);

export const soundproofKey = defineComponent({
  key: "soundproof",
  on: ["room"],
  schema: ({ flag }) => flag.describe("In a Diku world, no tell, shout or channel leaves it."),
});

export const noDonateKey = defineComponent({
  key: "no-donate",
  safe: true,
  on: ["thing"],
  schema: ({ flag }) => flag.describe("If it is donated, it is destroyed."),
});

/** Whether a world has the commands of a Diku MUD, as every imported one does. */
export const isDiku = (world: World): boolean => dikuSettings.of(world) !== undefined;

export const isMerc = (world: World): boolean => dikuSettings.of(world)?.family === "merc";

/** What every verb of a Diku world declares. */
export const dikuVerb = (group: string): Pick<Declaration, "group" | "isOffered" | "menu"> => ({
  group,
  isOffered: isDiku,
  menu: false,
});

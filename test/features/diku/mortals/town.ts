import { imported } from "../../../importers/helpers.js";
import { folderOf, openWorld } from "../../../support/world.js";

const exit = (side, to, door = "0 -1") => `D${side}\n~\n${door === "0 -1" ? "" : "gate"}~\n${door} ${to}\n`;
const room = (vnum, name, flags, exits, sector = 0) =>
  `#${vnum}\n${name}~\nBare stone.\n~\n30 ${flags} 0 0 0 ${sector}\n${exits.join("")}S\n`;
const mobile = (vnum, name, hits, gold) =>
  `#${vnum}\n${name}~\nthe ${name}~\nA ${name} is here.\n~\n~\n10 0 0 0 0 0 0 0 0 E\n1 20 10 ${hits} 1d1+0\n${gold} 10\n8 8 1\nE\n`;
const object = (vnum, words, name, type, wear, values, cost = 160) =>
  `#${vnum}\n${words}~\n${name}~\nSomething lies here.~\n~\n${type} 0 0 0 0 ${wear} 0 0 0 0 0 0 0\n${values}\n1 ${cost} 0 0 0\n`;

const HELP = `AUTOLOOT\n\nUsage: toggle autoloot\n\nStrips what you kill.\n\nSee also: JUNK, REDIT\n#0
REDIT-MENU\n\nPress 1 for the name.\n#0
GARDENING\n\nRoses need water.\n\nPlant them with oedit.\n#0
JUGGLING\n\nUsage: juggle <thing>\n#0\n$~\n`;

const SHOP = `CircleMUD v3.0 Shop File~\n#3000~\n3009\n3010\n3002\n3003\n-1\n1.00\n0.50\n-1\n${"%s No.~\n".repeat(7)}0\n0\n3000\n0\n3009\n-1\n0\n28\n0\n0\n$~\n`;

/** Two zones in tbaMUD's format. From the hall, a dark cellar lies down, a shop north, and a locked gate east. */
const FILES = {
  "zon/30.zon": `#30\nNo one~\nTown~\n3000 3099 30 2 d 0 0 0 1 10
M 0 3000 1 3009\nG 1 3009 99\nG 1 3010 99\nG 1 3002 99\nG 1 3003 99\nM 0 3062 2 3063\nD 0 3001 1 2\nD 0 3063 3 2\nO 0 3099 1 3001\nO 0 3009 99 3100\nM 0 3062 2 3100\nS\n$\n`,
  "zon/31.zon": "#31\nNo one~\nFields~\n3100 3199 30 2 d 0 0 0 20 30\nS\n$\n",
  "wld/30.wld": `${[
    room(3000, "Cellar", 9, [exit(4, 3001)]),
    room(3001, "Hall", 8, [exit(0, 3009), exit(1, 3063, "1 3005"), exit(2, 3100), exit(5, 3000)]),
    room(3009, "Shop", 8, [exit(2, 3001)]),
    room(3063, "Almshouse", 40, [exit(3, 3001, "1 3005")]),
  ].join("")}$~\n`,
  "wld/31.wld": `${room(3100, "Street", 0, [exit(0, 3001)], 1)}$~\n`,
  "mob/30.mob": `${mobile(3000, "baker", "1d1+500", 0)}${mobile(3062, "rat", "1d1+0", 10)}$\n`,
  "obj/30.obj": `${[
    object(3002, "bottle ale", "a bottle", 17, 1, "8 8 3 0"),
    object(3003, "bottle", "a bottle", 17, 1, "8 8 2 0"),
    object(3005, "key", "a key", 18, 1, "0 0 0 0"),
    object(3009, "waybread bread", "a waybread", 19, 1, "24 0 0 0"),
    object(3010, "bread", "a bread", 19, 1, "2 0 0 0", 0),
    object(3030, "torch", "a torch", 1, 1, "0 0 24 0"),
    object(3036, "paper", "a paper", 16, 1, "0 0 0 0"),
    object(3037, "pen", "a pen", 21, 1, "0 0 0 0"),
    object(3099, "board", "a board", 12, 0, "0 0 0 0"),
  ].join("")}$~\n`,
  "shp/30.shp": SHOP,
  "../text/help/help.hlp": HELP,
};

/** The imported town, with two warriors and an admin. No one's vitals are shown. */
export async function openTown() {
  const files = Object.entries(FILES).map(([name, text]) => [`lib/world/${name}`, text]);
  const game = openWorld(imported(folderOf(Object.fromEntries(files))).files);
  const [ada, bob, boss] = [await game.guest("Ada"), await game.guest("Bob"), await game.admin("Boss")];
  for (const player of [ada, bob, boss]) await player.send("class warrior", "display none");
  const give = (vnum, count = 1) => boss.send("goto ada", `load obj ${vnum} ${count}`, "give all ada");
  return { ...game, ada, bob, boss, give };
}

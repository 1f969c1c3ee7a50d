import { CLASS, EXPERIENCE } from "../../../../src/features/adventure/vitals/index.js";
import { setCharacter, tablesOf } from "../../../../src/features/diku/circle/index.js";
import { spawn } from "../../../../src/sdk.js";
import { imported } from "../../../importers/helpers.js";
import { folderOf, openWorld } from "../../../support/world.js";

const flags = (first) => `${first} 0 0 0`;

/** `numbers` are its level, THAC0, armour class, hit dice and damage dice. */
export const mobile = (vnum, name, numbers, experience, { alignment = 0, abilities = "" } = {}) =>
  `#${vnum}\n${name}~\nthe ${name}~\nA ${name} is here.\n~\n~\n${flags(10)} ${flags(0)} ${alignment} E\n${numbers}\n0 ${experience}\n8 8 1\n${abilities}E\n`;

export const object = (
  vnum,
  name,
  type,
  wear,
  values,
  { extra = 0, weight = 1, level = 0, blocks = "" } = {},
) =>
  `#${vnum}\n${name}~\na ${name}~\nA ${name} lies here.~\n~\n${type} ${flags(extra)} ${flags(wear)} ${flags(0)}\n${values}\n${weight} 10 0 ${level} 0\n${blocks}`;

const room = (vnum, name, roomFlags, exits, more = "") =>
  `#${vnum}\n${name}~\nBare stone.\n~\n1 ${flags(roomFlags)} 0\n${exits.map(([side, to]) => `D${side}\n~\n~\n0 -1 ${to}\n`).join("")}S\n${more}`;

/** A zone in tbaMUD's format: a hall with a pit to the north, a trap to the east and a chasm to the west. */
export function zoneFiles({ mobiles = [], objects = [], resets = [] } = {}) {
  const rooms = [
    room(100, "Hall", 8, [
      [0, 101],
      [1, 102],
      [3, 103],
    ]),
    room(101, "Pit", 8, [[2, 100]]),
    room(102, "Trap", 8, [[3, 100]], "T 100\n"),
    room(103, "Chasm", 10, []),
  ];
  return {
    "lib/world/zon/1.zon": `#1\nNo one~\nTrials~\n100 199 30 0\n${resets.map((line) => `${line}\n`).join("")}S\n$\n`,
    "lib/world/wld/1.wld": `${rooms.join("")}$~\n`,
    "lib/world/mob/1.mob": `${mobiles.join("")}$\n`,
    "lib/world/obj/1.obj": `${objects.join("")}$~\n`,
    "lib/world/trg/1.trg": "#100\nBlow~\n2 d 100\n*~\n%damage% %actor% %speech%\n~\n$~\n",
  };
}

/** Imports the files and opens the world. `change` runs code as a turn of its own. */
export function openCircle(files) {
  const opened = openWorld(imported(folderOf(files)).files);
  const change = (work) => opened.engine.turn(work);
  const make = (name, holder) =>
    spawn(
      opened.world,
      [...opened.world.definitions.blueprints.values()].find(({ path }) => path.includes(`/${name}`)),
      holder,
    );
  /** A guest of a class, whose numbers are given rather than rolled. */
  const player = async (name, className, { level = 1, hp = 20, ...attributes } = {}) => {
    const joined = await opened.guest(name);
    await change(({ world }) => {
      world.set(joined.entity, CLASS, className);
      world.set(joined.entity, EXPERIENCE, tablesOf(joined.entity).experience[level - 1]);
      setCharacter(joined.entity, { level, attributes, maximums: { hp, mana: 100, moves: 100 } });
    });
    joined.heard();
    return joined;
  };
  return { ...opened, change, make, player };
}

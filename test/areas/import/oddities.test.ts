// What the sources' own loaders let pass, and so what old worlds may hold.
import { expect, test } from "vitest";
import { loadAreas } from "../../../src/areas/load.js";
import { isError } from "../../../src/areas/problems.js";
import { folderOf } from "../../support/world.js";
import { edited, imported } from "./helpers.js";
import { MERC, TBA } from "./samples.js";

const [ZON, WLD, OBJ, MOB] = ["zon", "wld", "obj", "mob"].map((kind) => `world/${kind}/0.${kind}`);
const [HELP, ARE] = ["text/help/help.hlp", "ferry.are"];
const LONG = "x".repeat(1500);
const MANY = Array.from({ length: 200 }, (_, n) => `word${n}`).join(" ");

test.each([
  ["a limit of ten digits", ZON, "O 0 1 99 1", "O 0 1 2147483647 1", "limit: 1000000"],
  ["an object loaded nowhere", ZON, "O 0 1 99 1", "O 0 1 99 -1", "O 0 1 99 -1"],
  ["a container put in itself", ZON, "D 0 0 7", "P 1 1 99 1\nP 1 1 99 1\nD 0 0 7", "thing: locker-1"],
  ["a container worn in no slot", ZON, "T 1 0", "E 1 1 9 99\nT 1 0", "worn: true"],
  ["a zone that never resets", ZON, "0 99 15 2", "0 99 0 0", "reset-mode: 0"],
  ["a zone with no builder or name", ZON, "Lamplighters~\n@yThe Lighthouse@n~", "~\n~", "start: 0"],
  ["a room with no text", WLD, "The Lamp Room~", "~", "title: Room 1"],
  ["a door that leads to its own room", WLD, "3 65535 1", "2 1 0", "key: locker-1"],
  ["a door that leads nowhere", WLD, "3 65535 1", "1 -1 -1", "door: panel-0-northeast"],
  ["a very long title", WLD, "The Lamp Room~", `${LONG}~`, LONG],
  ["a keyword of colour codes alone", WLD, "S\nT 1", "E\n@n~\nDim.\n~\nS\nT 1", "Dim."],
  ["an object with no names", OBJ, "locker~\na locker~", "~\n~", "name: the object"],
  ["very many and very long keywords", OBJ, "locker~", `${MANY} ${LONG}~`, "word199"],
  ["a container that is its own key", OBJ, "0 5 -1 0", "-1 15 1 0", "key: locker-1"],
  ["a negative weight", OBJ, "9 1 0 0 0", "-9 1 0 0 0", "weight: -9"],
  ["flags as negative numbers", MOB, "72 0 0 0 0", "-2147483640 0 0 0 -1", "bit-31"],
  ["help that closes with more than a level", HELP, "#0\n", "#-1 old\n", "For builders."],
  ["very long help", HELP, "For builders.", `${MANY}\n`.repeat(80), "word199"],
  ["a slip between the numbers of dice", ARE, "1d4+0", "1d4=0", "damage: 1d4=0"],
  ["a sum that runs on to the next line", ARE, "15 0 1|16384", "15 0 1|\n16384", "wieldable: true"],
  ["an A block with no space", ARE, "3 0 0\n", "3 0 0\nA18 2\n", "to: 18"],
])("%s", (_, file, before, after, kept) => {
  const { files, said } = imported(edited(file === ARE ? MERC : TBA, file, before, after));
  expect(said.filter((problem) => problem.includes(" error: "))).toEqual([]);
  expect(Object.values(files).join()).toContain(kept);
  expect(loadAreas(folderOf(files)).problems.filter(isError)).toEqual([]);
});

// What the sources' own loaders let pass, and so what old worlds may hold.
import { expect, test } from "vitest";
import { isError } from "../../src/areas/problems.js";
import { loadAreas } from "../support/areas.js";
import { folderOf } from "../support/world.js";
import { edited, imported } from "./helpers.js";
import { CIRCLE, MERC, TBA } from "./samples.js";

const [ZON, WLD, OBJ, MOB] = ["zon", "wld", "obj", "mob"].map((kind) => `world/${kind}/0.${kind}`);
const [SHP, QST] = ["shp", "qst"].map((kind) => `world/${kind}/0.${kind}`);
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
  ["tabs for a trigger's colour codes", "world/trg/0.trg", "Mind", "\tRMind\tn", "say @RMind@n ~"],
  ["tabs for a quest's colour codes", QST, "Fetch oil", "Fetch \tyoil\tn", "Fetch @yoil@n."],
  ["a space for a sign in dice", ARE, "1d1+40", "1d1 40", "hits: 1d1 40"],
  ["a heading that is broken in two", ARE, "The Ferry~", "The\nFerry~", "title: The Ferry"],
  ["an object of a negative type", ARE, "20 0 1", "-1 0 1", "type: type--1"],
  ["letters for a room's later flags", WLD, "0 8 0 0 1 0", "0 d a 0 0 0", "[indoors, bit-32]"],
  ["a remark among a mobile's abilities", MOB, "8 8 2\n", "8 8 2\n(very strong)\n", "(very strong)"],
  ["an A block with no space", ARE, "3 0 0\n", "3 0 0\nA18 2\n", "to: 18"],
])("%s", (_, file, before, after, kept) => {
  const { files, said } = imported(edited(file === ARE ? MERC : TBA, file, before, after));
  expect(said.filter((problem) => problem.includes(" error: "))).toEqual([]);
  expect(Object.values(files).join()).toContain(kept);
  expect(loadAreas(folderOf(files)).problems.filter(isError)).toEqual([]);
});

test.each([
  ["a zone's builder without its ~", ZON, "Lamplighters~", "Lamplighters", /:2 .*"~" is missing/],
  ["a zone's name without its ~", ZON, "house@n~", "house@n", /:3 .*"~" is missing/],
  ["a remark after a zone's name", ZON, "house@n~", "house@n~ by the sea"],
  ["plus signs in a zone", ZON, "15 2 d 0 0 0 1 10\nM 0", "+15 +2 d 0 0 0 1 10\nM +0"],
  ["resets after the closing S", ZON, "S\n$", "S\nO 0 1 9 0\n$", /:12 .*after the mark that ends/],
  ["a room after the closing $", WLD, "$~", "$~\n#2\nThe Gallery~", /:25 .*after the mark that ends/],
  ["99999 in place of the closing $", WLD, "$~", "#99999"],
  ["numbers with no space before a sign", WLD, "4 -1 0", "4-1 0"],
  ["a direction of two digits", WLD, "D7", "D07"],
  ["more than an S", WLD, "S\nT 1", "Stop here\nT 1", /:10 .*In room 0: "Stop here" is read as "S"/],
  ["more than an E", OBJ, "E\nhinge", "Extra\nhinge", /:10 .*"Extra" is read as "E"/],
  ["a T line with no number", OBJ, "T 1", "T 1\nT", /:10 .*"T" names no trigger/],
  ["a mobile's form joined to its alignment", MOB, "0 0 E", "0 0Enhanced"],
  ["a line too many in a shop", SHP, "0\n$~", "0\n24\n$~", /:\d+ .*In shop 1: "24" belongs to no field/],
  ["a line too many in a quest", QST, "S\n", "7 7\nS\n", /:13 .*"7 7" belongs to no field/],
  ["an empty help entry", HELP, "$~", "\n#0\n$~"],
  ["a space after a section's #", ARE, "#ROOMS\n#50", "# ROOMS\n#\n50"],
  ["a space after the last #", ARE, "#0\n\n#OBJECTS", "# 0\n\n#OBJECTS"],
  ["a reset on two lines, with a sum", ARE, "M 0 50 1 50", "M 0 50\n1 48|2"],
  ["a section after the closing #$", ARE, "#$", "#$\n#HELPS", /after the mark that ends/],
])("%s changes nothing", (_, file, before, after, warning) => {
  const sample = file === ARE ? MERC : TBA;
  const [plain, odd] = [imported(sample), imported(edited(sample, file, before, after))];
  expect(odd.files).toEqual(plain.files);
  expect(odd.said.filter((problem) => !plain.said.includes(problem))).toEqual(
    warning ? [expect.stringMatching(warning)] : [],
  );
});

test("a D with no number is the exit north", () => {
  const { files, said } = imported(edited(CIRCLE, "wld/7.wld", "D0", "D"));
  expect(files).toEqual(imported(CIRCLE).files);
  expect(said).toContain('wld/7.wld:8 warning: In room 700: "D" has no number, so it is read as D0.');
});

test("Merc needs no space between an E and its keywords", () => {
  const { areas } = imported(edited(MERC, ARE, "0 0 51\n", "0 0 51\nEbell~\nBrass.\n~\n"));
  expect(areas.ferry.rooms[50].details).toEqual({ bell: "Brass." });
});

test("a picture of tildes survives a space at the end of every line", () => {
  const spaced = Object.entries(TBA).map(([name, text]) => [name, text.replaceAll("\n", " \n")]);
  expect(imported(Object.fromEntries(spaced)).files).toEqual(imported(TBA).files);
});

test("an index may list files of any name, and several on a line", () => {
  const { "wld/8.wld": marsh, ...rest } = CIRCLE;
  const renamed = { ...rest, "wld/marsh.new": marsh, "wld/index": "7.wld marsh.new the reeds\n$\n" };
  expect(imported(renamed).files).toEqual(imported(CIRCLE).files);
});

test("each header in one file starts an area of its own", () => {
  const second = "#AREA { 1 9} Weavers The Far Bank~\n#ROOMS\n#52\nWillows~\n~\n0 0 2\nS\n#0\n#$";
  const { areas } = imported(edited(MERC, ARE, "#$", second));
  expect(areas.ferry).toEqual(imported(MERC).areas.ferry);
  expect(areas["ferry-2"]).toMatchObject({
    credits: "Weavers The Far Bank",
    rooms: { 52: { title: "Willows" } },
  });
});

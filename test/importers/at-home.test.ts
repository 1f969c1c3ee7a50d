// Imported records behave as they do on their own servers.
import { expect, test } from "vitest";
import { damageDice } from "../../src/features/adventure/combat/blows.js";
import { foeOf } from "../../src/features/adventure/combat/index.js";
import { worthOf } from "../../src/features/adventure/money/index.js";
import { EXPERIENCE } from "../../src/features/adventure/vitals/numbers.js";
import { connect, openWorld } from "../support/world.js";
import { imported } from "./helpers.js";

const room = (vnum, flags = 0, exits = {}, sector = 0) =>
  `#${vnum}\nRoom ${vnum}~\nBare.\n~\n0 ${flags} ${sector}\n${Object.entries(exits)
    .map(([side, to]) => `D${side}\n~\n~\n0 -1 ${to}\n`)
    .join("")}S\n`;
const naming = (vnum, name) => `#${vnum}\n${name}~\na ${name}~\nA ${name} is here.`;
const area = (header, sections) =>
  `#AREA ${header}\n${Object.entries(sections)
    .map(([name, text]) => `#${name}\n${text}${{ RESETS: "S", SHOPS: "0" }[name] ?? "#0"}\n`)
    .join("")}#$\n`;

const rom = (sections) => imported({ "a.are": area("\na.are~\nA~\n{1 5} Test A~\n1 9", sections) });
const romMobile = (vnum, name, { flags = "AB", offence = 0, group = 0, position = "stand" } = {}) =>
  `${naming(vnum, name)}\n~\nPlain.\n~\nhuman~\n${flags} 0 0 ${group}\n1 0 1d1+900 1d1+0 1d1+0 punch\n9 9 9 9\n${offence} 0 0 0\n${position} stand male 0\n0 0 medium 0\n`;
const merc = (sections) => imported({ "a.are": area("{1 5} Test A~", sections) });
const mercMobile = (vnum, name) =>
  `${naming(vnum, name)}\n~\nPlain.\n~\n3 0 0 S\n12 0 0 0d0+0 0d0+0\n700 0\n4 8 1\n`;
const mercItem = (vnum, name, type, wear = 1) =>
  `${naming(vnum, name)}~\n~\n${type} 0 ${wear}\n0 0 0 0\n1 0 0\n`;

const tbaMobile = (vnum, name, flags, position = 8) =>
  `${naming(vnum, name)}\n~\nPlain.\n~\n${flags} 0 0 0 0 0 0 0 0 E\n1 20 9 1d1+900 1d1+0\n0 0\n${position} 8 1\nE\n`;
const tba = ({ rooms, mobiles = "", resets = "", shops }) =>
  imported({
    "zon/0.zon": `#0\nTest~\nA~\n0 99 30 2 0 0 0 0 -1 -1\n${resets}S\n$\n`,
    "wld/0.wld": `${rooms.replace(/^(0 \w+) (\d)$/gm, "$1 0 0 0 $2")}$~\n`,
    "mob/0.mob": `${mobiles}$\n`,
    ...(shops && { "shp/0.shp": shops }),
  });

async function play({ files }, ...names) {
  const { engine, world, wait } = openWorld(files);
  const players = [];
  for (const name of names) players.push(await connect(engine, `guest ${name}`));
  const named = (id) => [...world.entities()].filter(({ blueprint }) => blueprint.ids.includes(id));
  const rounds = (count) => wait(count * 3000);
  return { world, players, named, rounds };
}

test("a helper in tbaMUD starts no fight, and a sleeper sleeps until it is woken", async () => {
  const mobiles = tbaMobile(1, "warden", "bdfm") + tbaMobile(2, "bear", "bdf", 4);
  const world = tba({ rooms: room(1), mobiles, resets: "M 0 1 1 1\nM 0 2 1 1\n" });
  const { players, named, rounds } = await play(world, "ann");
  await players[0].send("class warrior");
  await rounds(3);
  expect(foeOf(players[0].entity)).toBeUndefined();
  await players[0].send("wake bear");
  await rounds(1);
  expect(foeOf(named("bear")[0])).toBe(players[0].entity);
});

test("a shop with no keeper puts nothing that lies about up for sale", () => {
  const shops = `CircleMUD v3.0 Shop File~\n#1~\n-1\n1.0\n1.0\n-1\n${"%s~\n".repeat(7)}0\n0\n-1\n0\n-1\n0\n28\n0\n0\n$~\n`;
  const { areas } = tba({ rooms: room(1), mobiles: tbaMobile(1, "boy", "bd"), resets: "M 0 1 1 1\n", shops });
  expect(Object.values(areas)[0].rooms[1].contents).toEqual([{ thing: "boy-1", limit: 1 }]);
});

test("tbaMUD's tunnels hold two players, and its immortals' rooms none", async () => {
  const rooms = room(1, 0, { 0: 2, 1: 3, 2: 4 }) + room(2, "i") + room(3, "k") + room(4, "j");
  const { players } = await play(tba({ rooms }), "ann", "bob", "cat");
  for (const player of players) await player.send("class warrior");
  for (const player of players.slice(0, 2)) expect(await player.send("north")).toContain("Room 2");
  expect(await players[2].send("north")).toContain("no room for you");
  expect(await players[2].send("east")).toContain("Only immortals");
  expect(await players[2].send("south")).toContain("Room 4");
});

test("ROM's solitary room holds one, and its newbies' room no one over level 5", async () => {
  const { players, world } = await play(
    rom({ ROOMS: room(1, 0, { 0: 2, 1: 3 }) + room(2, "L") + room(3, "R") }),
    "ann",
    "bob",
  );
  expect(await players[0].send("north")).toContain("Room 2");
  expect(await players[1].send("north")).toContain("no room for you");
  world.journal.transact(() => world.set(players[1].entity, EXPERIENCE, 1e6));
  expect(await players[1].send("east")).toContain("level 5 and under");
});

test("ROM's aggressor spares those over five levels above it", async () => {
  const sections = { MOBILES: romMobile(1, "gnat", { flags: "ABF" }), ROOMS: room(1, 0, { 0: 2 }) + room(2) };
  const { players, world, named, rounds } = await play(
    rom({ ...sections, RESETS: "M 0 1 1 2 1\n" }),
    "ann",
    "bob",
  );
  world.journal.transact(() => world.set(players[0].entity, EXPERIENCE, 1e6));
  await players[0].send("north");
  await rounds(3);
  expect(foeOf(named("gnat")[0])).toBeUndefined();
  await players[1].send("north");
  await rounds(1);
  expect(foeOf(named("gnat")[0])).toBe(players[1].entity);
});

test("ROM's mobiles assist by their flags and groups, and its trainers are safe", async () => {
  const MOBILES =
    romMobile(1, "twin", { offence: "U", group: 7 }) +
    romMobile(2, "mate", { group: 7 }) +
    romMobile(3, "stranger", { offence: "U" }) +
    romMobile(4, "knight", { offence: "S" }) +
    romMobile(5, "coach", { flags: "ABJ" });
  const RESETS = [1, 1, 2, 3, 4, 5].map((vnum) => `M 0 ${vnum} 9 1 9\n`).join("");
  const { players, world, named, rounds } = await play(rom({ MOBILES, ROOMS: room(1), RESETS }), "ann");
  const [{ entity: ann, send }] = players;
  world.journal.transact(() => world.set(ann, EXPERIENCE, 1e6));
  await send("kill coach");
  expect(foeOf(ann)).toBeUndefined();
  await send("kill twin");
  await rounds(10);
  expect([...named("twin"), ...named("mate"), ...named("stranger")].map((each) => foeOf(each)?.name)).toEqual(
    ["Ann", "Ann", "Ann", undefined],
  );
  expect(foeOf(named("knight")[0]).name).toBe("a twin");
});

test("ROM's F block gives its affect, and what lies on its floors is worth nothing", async () => {
  const item = (vnum, name, rest = "") =>
    `${naming(vnum, name)}~\nhide~\narmor 0 AG\n1 1 1 1 0\n1 10 500 P\n${rest}`;
  const world = rom({
    MOBILES: romMobile(1, "porter"),
    OBJECTS: item(1, "boot", "F\nA 0 0 T\n") + item(2, "clog"),
    ROOMS: room(1, 0, { 4: 2 }) + room(2, 0, {}, 9),
    RESETS: "O 0 1 0 1\nM 0 1 1 1 1\nG 0 2 -1\n",
  });
  const { players, named } = await play(world, "ann");
  expect(await players[0].send("up")).toContain("have to fly");
  expect(await players[0].send("get boot", "wear boot", "up")).toContain("Room 2");
  expect([named("boot")[0], named("clog")[0]].map((thing) => worthOf(thing, 250))).toEqual([0, 250]);
});

test("Merc prices wares by their type, gives mobiles no gold, and resets its school sooner", () => {
  const { a } = merc({
    MOBILES: mercMobile(1, "grocer"),
    OBJECTS: mercItem(1, "torch", 1) + mercItem(2, "potion", 10) + mercItem(3, "staff", 4),
    ROOMS: room(3700),
    RESETS: "M 0 1 1 3700\nG 0 1 0\nG 0 2 0\nG 0 3 0\n",
    SHOPS: "1 0 0 0 0 0 150 50 0 23\n",
  }).areas;
  expect(["torch-1", "potion-2", "staff-3"].map((key) => a.things[key].cost)).toEqual([10, 250, 4000]);
  expect(a.things["grocer-1"]).not.toHaveProperty("coins");
  expect(a.things["grocer-1"]).not.toHaveProperty("asleep");
  expect(a.reset).toBe("3m");
});

test("GodWars' colour codes become ours, and another world keeps its number signs", () => {
  const ROOMS = room(1).replace("Room 1", "#RThe #7Pit#n").replace("Bare.", "It is #Ghot#n.");
  expect(merc({ ROOMS }).areas.a.rooms[1]).toMatchObject({
    title: "The Pit",
    description: "It is {green}hot{/}.",
  });
  expect(merc({ ROOMS: room(1).replace("Room 1", "Cell #4") }).areas.a.rooms[1].title).toBe("Cell #4");
});

test("an armed mobile does half as much again in Merc, and its weapon's damage in ROM", async () => {
  const sections = { ROOMS: room(1), RESETS: "M 0 1 1 1\nE 0 1 0 16\n" };
  const inMerc = await play(
    merc({ MOBILES: mercMobile(1, "guard"), OBJECTS: mercItem(1, "pike", 5, 8193), ...sections }),
  );
  expect(damageDice(inMerc.named("guard")[0])).toEqual(["1d19+9"]);
  const OBJECTS = `${naming(1, "pike")}~\nash~\nweapon 0 AN\nspear 3 7 pierce 0\n1 10 5 P\n`;
  const inRom = await play(rom({ MOBILES: romMobile(1, "guard"), OBJECTS, ...sections }));
  expect(damageDice(inRom.named("guard")[0])).toEqual(["3d7"]);
});

test("keeping going fails if no room could be read, whatever else could", () => {
  const source = area("{1 5} Test A~", {
    MOBILES: mercMobile(1, "guard"),
    ROOMS: "#1\nHall~\nBare.\n~\nno numbers\nS\n",
  });
  const { files, said } = imported({ "a.are": source }, { keepGoing: true });
  expect([files, said]).toEqual([{}, [expect.stringContaining("error")]]);
});

test("an underwater room of tbaMUD needs the breathing of water, which a carried thing may give", async () => {
  const world = imported({
    "zon/1.zon": "#1\nTest~\nA~\n0 99 30 2 0 0 0 0 -1 -1\nO 0 1 1 1\nS\n$\n",
    "wld/1.wld": `${(room(1, 0, { 5: 2 }) + room(2, 0, {}, 9)).replace(/^0 0 (\d)$/gm, "0 0 0 0 0 $1")}$~\n`,
    "obj/1.obj": `${naming(1, "reed")}~\n~\n12 0 0 0 0 a 0 0 0 s 0 0 0\n0 0 0 0\n1 1 0 0 0\n$~\n`,
  });
  const { players } = await play(world, "ann");
  expect(await players[0].send("class warrior", "down")).toContain("breathing water");
  expect(await players[0].send("get reed", "down")).toContain("Room 2");
});

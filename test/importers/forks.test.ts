import { describe, expect, test } from "vitest";
import { openWorld } from "../support/world.js";
import { edited, imported } from "./helpers.js";
import { CIRCLE, TBA } from "./samples.js";

const HEADERS = {
  Merc: "#AREA { 1 5} Nobody Moor~",
  ROM: "#AREA\nmoor.are~\nMoor~\n{ 1 5} Nobody Moor~\n1 99",
};
const room = (vnum, rest = "", text = "Heather.") => `#${vnum}\nMoor~\n${text}\n~\n0 0 2\n${rest}S\n`;
const way = (side, to, text = "") => `D${side}\n${text}~\n~\n0 -1 ${to}\n`;
const mobile = (vnum, name) =>
  `#${vnum}\n${name}~\na ${name}~\nA ${name}.\n~\n~\n1 0 0 S\n3 0 0 1d1+1 1d1+1\n0 0\n8 8 0\n`;
const item = (vnum, name, type = 13) =>
  `#${vnum}\n${name}~\na ${name}~\nA ${name}.~\n~\n${type} 0 1\n99 0 0 0\n1 5 0\n`;
const area = (format, sections) => ({ "moor.are": `${HEADERS[format]}\n${sections}\n#$\n` });
const stocked = (format, resets, more = "") =>
  area(
    format,
    `#MOBILES\n${mobile(1, "ram")}${mobile(2, "pedlar")}#0\n#OBJECTS\n${item(1, "bell")}${item(2, "box", 15)}#0\n#ROOMS\n${room(1)}${room(2)}#0\n#RESETS\n${resets.join("\n")}\nS\n${more}`,
  );
const contents = (...args) =>
  Object.values(imported(stocked(...args)).areas.moor.rooms).map((each) => each.contents);

describe("reset limits hold at boot", () => {
  test("a mobile past its limit is left out, with what it would carry", () => {
    expect(contents("Merc", ["M 0 1 1 1", "M 0 1 1 2", "G 0 1 0", "M 0 2 0 2"])).toEqual([
      [{ thing: "ram-1", limit: 1 }],
      undefined,
    ]);
  });
  test("Merc and ROM put one of an object in a room", () => {
    for (const format of ["Merc", "ROM"])
      expect(contents(format, ["O 0 1 0 1", "O 0 1 0 1", "O 0 1 0 2"])).toEqual(
        Array(2).fill([{ thing: "bell-1", worthless: true }]),
      );
  });
  test("ROM has a limit for each room", () => {
    expect(contents("ROM", Array(3).fill("M 0 1 9 1 2"))[0]).toEqual([
      { thing: "ram-1", count: 2, limit: 9 },
    ]);
  });
  test("ROM takes a limit over 50 for 6, and keepers have none", () => {
    const shop = "#SHOPS\n2 0 0 0 0 0 100 50 0 23\n0\n";
    const [[ram], [pedlar]] = contents(
      "ROM",
      ["M 0 1 1 1 1", ...Array(8).fill("G 0 1 100"), "M 0 2 1 2 1", "G 0 1 1"],
      shop,
    );
    expect(ram.contents).toEqual([{ thing: "bell-1", count: 6, limit: 6 }]);
    expect(pedlar.contents).toEqual(["bell-1"]);
  });
  test("CircleMUD counts objects across zones", () => {
    const { areas } = imported(edited(CIRCLE, "zon/8.zon", "O 0 704 3", "O 0 704 2"));
    expect(areas["8-the-marsh"].rooms[800].contents).toBeUndefined();
    expect(areas["8-the-marsh"].extra.resets).toEqual(["O 0 704 2 800"]);
  });
});

test("ROM 2.3 has no group, and weighs in pounds", () => {
  const ewe =
    "#1\newe~\na ewe~\nA ewe.\n~\n~\nsheep~\nAB 0 0 S\n3 1 2d6+20 1d1+9 1d4+1 5\n7 7 7 8\n0 0 0 0\n8 8 1 10\n0 0 M 0\n";
  const crook = "#2\ncrook~\na crook~\nA crook.~\nwood~\n5 0 AN\n4 2 4 7 0\n1 10 30 G\n";
  const { things } = imported(area("Merc", `#MOBILES\n${ewe}#0\n#OBJECTS\n${crook}#0`)).areas.moor;
  expect(things["ewe-1"].stats).toMatchObject({ level: 3, hp: "2d6+20", verb: "claw" });
  expect(things["crook-2"]).toMatchObject({ weight: 10, cost: 30, weapon: { damage: "2d4" } });
});

test("diagonals are named as the rooms suggest", () => {
  const moor = (text) => imported(area("ROM", `#ROOMS\n${room(1, way(6, 2), text)}${room(2, way(8, 1))}#0`));
  const { areas, said } = moor("A path leads south-east.");
  expect([areas.moor.rooms[1].exits, areas.moor.rooms[2].exits]).toEqual([
    { southeast: 2 },
    { northwest: 1 },
  ]);
  expect(said).toEqual([expect.stringContaining("Forks number the exits past D5 differently")]);
  expect(moor("Heather.").areas.moor.rooms[2].exits).toEqual({ southwest: 1 });
});

test.each([
  ["SmaugFUSS", "#FUSSAREA\n#AREADATA\nVersion 1\nName Moor~\n#ENDAREADATA\n#ENDAREA\n"],
  [
    "SMAUG",
    `#AREA Moor~\n#AUTHOR Nobody~\n#RANGES\n1 5 0 60\n$\n#ECONOMY 0 100\n#MOBILES\n#1\nram~\na ram~\nA ram.\n~\n~\n1 0 0 C\n3 0 0 1d1+1 1d1+1\n0 0\n112 112 0\n#0\n#$\n`,
  ],
  [
    "Envy",
    `${HEADERS.Merc}\n#OBJECTS\n#1\nbell~\na bell~\nA bell.~\n~\n13 0 1\n0~ 0~ 0~ 0~\n1 0 0\n#0\n#$\n`,
  ],
  [
    "RoT",
    `${HEADERS.ROM}\n#MOBILES\n#1\nram~\na ram~\nA ram.\n~\n~\nsheep~\nAB 0 C 0 0\n3 1 2d6+20 1d1+9 1d4+1 bite\n#0\n#$\n`,
  ],
])("%s is named in one error", (name, text) => {
  expect(imported({ "a.are": text, "b.are": text }).said).toEqual([
    expect.stringContaining(`error: This is in the format of ${name},`),
  ]);
});

test("a trigger may come before a room's S, and an index may be index.wld", () => {
  const { areas, said } = imported({
    "1.wld": "#100\nPorch~\nA mat.\n~\n1 0 0 0 0 0\nT 100\nS\n$~\n",
    "index.wld": "1.wld\n$\n",
  });
  expect(said).toEqual([]);
  expect(areas[1].rooms[100].extra.triggers).toEqual([100]);
});

describe("keeping going", () => {
  test("a fork's own lines are passed over and listed, and their records stay", () => {
    const source = area(
      "ROM",
      `#MOBILES\n${mobile(1, "ram")}L greet\nsay("Baa")\n~\n#2\nbroken~\n${mobile(3, "ewe")}#0
#ROOMS\n${room(1, `X 1 2\n${way(0, 2)}${way(12, 2)}`)}${room(2)}#0\n#RESETS\nM 0 1 1 1\nM 0 oops\nG 0 1 0\nM 0 3 1 2\nS`,
    );
    expect(imported(source).files).toEqual({});
    const { areas, said } = imported(source, { keepGoing: true });
    expect(Object.keys(areas.moor.things)).toContain("ram-1");
    expect(areas.moor.rooms[1]).toMatchObject({
      exits: { north: 2 },
      contents: [{ thing: "ram-1", limit: 1 }],
    });
    expect(said.filter((line) => line.includes("Passed over"))).toHaveLength(5);
    expect(said[0]).toContain("Passed over this part (lines 17 to 19)");
  });

  test("no file that is cut short, or has a line spoilt, stops it", () => {
    const worlds = [CIRCLE, TBA, stocked("ROM", ["M 0 1 1 1", "G 0 1 0"])];
    for (const files of worlds)
      for (const [name, text] of Object.entries(files).filter(([name]) =>
        /\.(?:wld|obj|mob|are)$/.test(name),
      )) {
        const lines = text.split("\n");
        for (let at = 6; at < lines.length; at += 13)
          for (const damaged of [lines.slice(0, at), lines.with(at, "? ?")]) {
            const { said, summary } = imported(
              { ...files, [name]: damaged.join("\n"), "x.hlp": "" },
              { keepGoing: true },
            );
            // With its only room lost there is nothing to go on with, and that is an error.
            const hasNoRoom = name === "moor.are" || (name.endsWith(".wld") && !summary);
            if (!hasNoRoom) expect(said.join()).not.toContain("error:");
          }
      }
  });
});

test("an encoding can be named, and none is guessed", () => {
  const source = {
    "moor.are": Buffer.from(area("ROM", `#ROOMS\n${room(1, "", "\xec\xc5\xd3")}#0`)["moor.are"], "latin1"),
  };
  expect(imported(source).said).toEqual([expect.stringMatching(/^moor.are:\d+.*not UTF-8.*--encoding/)]);
  const { areas, said } = imported(source, { encoding: "KOI8-R" });
  expect([areas.moor.rooms[1].description, said]).toEqual(["Лес", []]);
  expect(() => imported(source, { encoding: "klingon" })).toThrow('There is no encoding "klingon"');
});

test("immortals' help is for builders, and an area's extra reaches modules", async () => {
  const help = "#HELPS\n52 SMITING~\nMind your aim.\n~\n0 $~\n#SPECIALS\nM 1 spec_odd\nS\n";
  const { guest, builder, world } = openWorld(imported(stocked("ROM", [], help)).files);
  expect(await (await guest("ada")).send("help smiting")).not.toContain("Mind your aim");
  expect(await (await builder("bo")).send("help smiting")).toContain("Mind your aim");
  expect(world.definitions.areas.get("/moor").extra.specials).toEqual([{ mobile: 1, name: "spec_odd" }]);
});

test("named specials become keys, and the summary counts the rest", () => {
  const { areas, summary } = imported(
    stocked("Merc", [], "#SPECIALS\nM 1 spec_breath_fire\nM 2 spec_odd\nS\n"),
  );
  expect(areas.moor.things["ram-1"].powers).toEqual(["fire breath"]);
  expect(summary).toMatch(/These run:.*1 special\n.*only kept.*the special "odd" \(1\)/s);
});

test("CircleMUD's socials come from lib/misc", async () => {
  const moved = Object.fromEntries(Object.entries(CIRCLE).map(([name, text]) => [`lib/world/${name}`, text]));
  const socials =
    "tweak 0 5\nYou tweak your cap.\n$n tweaks $s cap.\nYou tweak it to $M.\n$n tweaks it to $N.\n$n tweaks it to you.\nWho?\n#\n#\n\n$\n";
  const { guest } = openWorld(imported({ ...moved, "lib/misc/socials": socials }).files);
  const [ada, bo] = [await guest("ada"), await guest("bo")];
  expect(await ada.send("tweak")).toBe("You tweak your cap.");
  expect(await ada.send("tweak bo")).toBe("You tweak it to Bo.");
  expect(bo.heard()).toBe("Ada tweaks their cap.\nAda tweaks it to you.");
});

import { describe, expect, test } from "vitest";
import { loadAreas } from "../support/areas.js";
import { folderOf, openWorld } from "../support/world.js";
import { edited, imported } from "./helpers.js";
import { CIRCLE, MERC, ROM, TBA } from "./samples.js";

test.each(Object.entries({ CIRCLE, TBA, MERC, ROM }))(
  "%s loads with no errors and no id to escape",
  (_, source) => {
    const { definitions, problems } = loadAreas(folderOf(imported(source).files));
    expect(problems.map(({ message }) => message)).toEqual([]);
    expect(definitions.start).toMatch(/\/\d+$/);
  },
);

describe("CircleMUD", () => {
  const mill = (files = CIRCLE) => imported(files).areas["7-tidewater-mill"];

  test("a zone keeps its title, credits and reset time", () => {
    const { areas } = imported(CIRCLE);
    expect(Object.keys(areas)).toEqual(["7-tidewater-mill", "8-the-marsh", "ruleset"]);
    expect(mill()).toMatchObject({ credits: "Written by the mill's keepers", start: 700, reset: "20m" });
    expect(areas["8-the-marsh"].reset).toBeUndefined();
    expect(areas["8-the-marsh"].rooms[800].contents).toEqual([
      { thing: "/7-tidewater-mill/rye-loaf-704", limit: 3 },
    ]);
  });

  test.each(["By Millers, 1994", "Rewritten for the marsh", "Conversion by Millers"])(
    "%s is a credit",
    (line) => {
      expect(mill(edited(CIRCLE, "zon/7.zon", "Written by the mill's keepers", line)).credits).toBe(line);
    },
  );

  test("prose is unwrapped, and a sign keeps its lines and braces", () => {
    const { description, details } = mill().rooms[700];
    expect(description).toMatch(/^Flour .* that stands in the middle of it\.\nA gull watches\.$/);
    expect(details.notice).toEqual({ ids: ["board"], description: "+--------+\n| {{red}  |\n+--------+" });
  });

  test("exits lead across zones, or are only to be looked at", () => {
    const { rooms } = mill();
    expect(rooms[700].exits).toMatchObject({ east: "/8-the-marsh/800" });
    expect(rooms[700].exits.up).toEqual({ description: "The sails turn overhead." });
    expect(rooms[701].exits.down).toEqual({ description: "A chute." });
    expect(rooms[701].extra.exits).toEqual({ down: { to: 999 } });
  });

  test("two sides share a door only if they agree about it", () => {
    const { rooms, doors } = mill();
    expect(rooms[701].exits.south.door).toBe(rooms[700].exits.north.door);
    expect(doors["gate-700-north"]).toMatchObject({ name: "the gate", locked: true, key: "iron-key-702" });
    const oneWay = edited(CIRCLE, "zon/7.zon", "D 0 701 2 2", "D 0 701 2 0");
    expect(mill(oneWay).doors["gate-701-south"].open).toBe(true);
    expect(imported(oneWay).said.join()).toContain("start in different states");
  });

  test("resets nest, and what they fill is made to hold it", () => {
    const { rooms, things } = mill();
    const loaves = { thing: "rye-loaf-704", count: 2, limit: 10 };
    expect(rooms[701].contents).toEqual([
      { thing: "meal-bin-700", limit: 1, contents: [{ thing: "sack-703", limit: 10, contents: [loaves] }] },
    ]);
    expect(things["sack-703"]).toMatchObject({ wearable: true, container: { capacity: 4, closable: false } });
    expect(things["meal-bin-700"]).toMatchObject({ fixed: true, container: { capacity: 5, locked: true } });
    expect(imported(CIRCLE).said).toEqual([
      "wld/7.wld:42 warning: The exit down of room 701 leads to room 999, which is not in this world.",
      "zon/7.zon:13 warning: The object 700 (a meal bin) holds 3, but resets put 5 in it, so it is enlarged.",
      "zon/7.zon:14 warning: The object 703 (a sack) is not a container, but a reset fills it, so it becomes one.",
    ]);
  });

  test("what a missing mobile was to carry goes to no other", () => {
    const { rooms, extra } = mill(edited(CIRCLE, "zon/7.zon", "O 0 700", "M 0 5 1 700\nG 0 704 9\nO 0 700"));
    expect(JSON.stringify(rooms[700].contents)).not.toContain("loaf");
    expect(extra.resets).toEqual(["M 0 5 1 700", "G 0 704 9", "R 0 701 700"]);
  });

  test("keywords that an ospec would misread give way to words that it reads", () => {
    const { things, rooms } = mill();
    expect(things["miller-700"].ids).toEqual(["miller", "mr", "dunn"]);
    expect(things["miller-700"].extra.keywords).toEqual(["miller living mr.dunn"]);
    expect(things["rye-loaf-704"].ids).toEqual(["rye loaf", "loaf"]);
    expect(Object.keys(rooms[701].details)).toEqual(["east"]);
  });

  test("a second record with one vnum is kept, and both places are named", () => {
    const twice = edited(CIRCLE, "wld/8.wld", "$\n", "#700\nAgain~\n~\n8 0 0\nS\n$\n");
    const { said, areas } = imported(twice);
    expect(said.join("\n")).toContain("wld/8.wld:11 warning: The room 700 is also defined at wld/7.wld:1.");
    expect(areas["8-the-marsh"].extra.duplicates[0]).toContain("Again~");
  });

  test("a player can look about, and is stopped by the lock", async () => {
    const player = await openWorld(imported(CIRCLE).files).guest("ada");
    expect(player.arrival).toContain("The miller wipes his hands. (2)");
    expect(await player.send("look board")).toContain("| {red}  |");
    expect(await player.send("look gate")).toContain("Tarred oak");
    expect(await player.send("look miller 1")).toContain("a paddle (wielded)");
    expect(await player.send("look notches")).toBe("One for each year.");
    expect(await player.send("open gate")).toBe("The gate is locked.");
    expect(await player.send("east", "get loaf")).toBe("You take a rye loaf.");
  });
});

describe("tbaMUD", () => {
  const light = () => imported(TBA).areas["0-the-lighthouse"];

  test("colours become ours, and a tilde within a line is text", () => {
    const { rooms, credits, start } = light();
    expect([credits, start]).toEqual(["Lamplighters", 0]);
    expect(rooms[0].title).toBe("The ~ Stair");
    expect(rooms[0].description).toBe(
      "Write to keeper@light.example about the {red}red{/} lamp, 2 @ a time.",
    );
    expect(rooms[1].description).toBe("Below, the sea:\n  ~~~~~~\n  ~~~~~~");
  });

  test("wide flags, diagonal exits and hidden doors are read", () => {
    const { rooms, doors, things } = light();
    expect(rooms[0].extra.flags).toEqual(["indoors", "bit-96"]);
    expect(rooms[1].exits.southwest).toEqual({ to: 0, door: "panel-0-northeast", secret: true });
    expect(doors["panel-0-northeast"].extra.flags).toEqual(["hidden", "pickproof"]);
    expect(things["locker-1"]).toMatchObject({ wieldable: true, container: { open: false } });
    expect(things["locker-1"].fixed).toBeUndefined();
    expect(things["keeper-1"]).toMatchObject({ living: true, wander: true, extra: { triggers: [1] } });
  });

  test("shops, triggers and quests are kept and counted", () => {
    const { extra } = light();
    expect(extra.shops[0]).toMatchObject({
      sells: [1],
      "sells-at": 1.25,
      buys: ["LIGHT", "9 oilskin"],
      rooms: [0],
    });
    expect(extra.triggers).toBeUndefined();
    expect(Object.values(imported(TBA).areas)[0].triggers[1].script).toBe(
      "* Greets whoever climbs up.\nsay Mind ~%actor% step.",
    );
    expect(extra.quests[0]).toMatchObject({ name: "Oil", reward: { gold: 5 } });
    expect(extra.resets).toEqual(["T 1 0 1 0", "V 1 0 0 0 mood very tired"]);
    expect(imported(TBA).summary).toMatch(/These run:.*1 quest.*2 secret exits/s);
  });

  test("help comes from beside the world", () => {
    expect(imported(TBA).areas.help).toEqual({
      help: {
        lamp: { ids: ["lamp oil"], text: "See {red}wick{/}." },
        "*": { ids: ["lamp"], text: "For builders.", role: "builder" },
      },
      extra: { "help-levels": { "*": 31 } },
    });
  });
});

test("Merc: sums of flags, help, programs, and a container that is placed after its contents", () => {
  const { ferry } = imported(MERC).areas;
  expect(ferry).toMatchObject({ title: "The Ferry", credits: "Boatmen The Ferry", reset: "15m" });
  expect(ferry.help.ferry).toEqual({ ids: ["ferry fare"], text: "One coin {{each} way." });
  expect(ferry.rooms[50].contents).toEqual([
    { thing: "ferryman-50", limit: 1 },
    { thing: "fare-box-50", worthless: true, contents: ["coin-51"] },
  ]);
  expect(ferry.rooms[50].rules).toMatchObject([{ on: "enter", by: "characters" }]);
  expect(ferry.things["fare-box-50"].container).toEqual({ capacity: 10, open: false });
  expect(ferry.things["ferryman-50"].wander).toBeUndefined();
  expect(ferry.things["ferryman-50"].extra.programs[0].script).toBe("say Fare, please.");
  expect(ferry.extra).toMatchObject({
    levels: "1 5",
    resets: ["R 0 51 4"],
    shops: [{ keeper: 50, buys: [20] }],
  });
});

test("ROM: an editor's header, both forms of record, and sections of every kind", () => {
  const { areas, said } = imported(ROM);
  const { rooms, things, extra, title, credits } = areas.orchard;
  expect([title, credits]).toEqual(["The Orchard", "Pickers Orchard\nGrafters"]);
  expect(rooms[60].contents[0].contents).toEqual([
    { thing: "straw-hat-62", worn: true },
    { thing: "basket-60", limit: 4, contents: [{ thing: "pear-61", count: 3 }] },
  ]);
  expect(rooms[60].extra).toMatchObject({ "heal-rate": 110, "mana-rate": 120, owner: "Grafters" });
  expect(things["basket-60"]).toMatchObject({ ids: ["fruit basket", "basket"], weight: 1.5 });
  expect(things["straw-hat-62"]).toMatchObject({ weight: 2, wearable: true });
  expect(things["pear-61"].presence).toBe("A {yellow}pear{/} lies in the {{red} grass {{here}.");
  expect(things["pear-61"].extra.values).toEqual([5, "cure light", "", "", ""]);
  expect(things["picker-60"].extra).toMatchObject({
    race: "half elf",
    programs: [{ on: "greet", program: 60 }],
  });
  expect(things["wasp-61"].wander).toEqual({ within: "world" });
  expect(extra.socials).toEqual([{ name: "munch", alone: "*crunch*" }]);
  expect(extra.sections).toEqual([{ name: "WEATHER", text: "mild 3" }]);
  expect(said).toEqual([expect.stringContaining("warning: The section #WEATHER is unknown.")]);
});

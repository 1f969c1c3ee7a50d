import { expect, test } from "vitest";
import { flagsOf, setFlag } from "../../src/world/flags.js";
import { openSaved, sql } from "../store/saved.js";
import { folderOf, openWorld } from "../support/world.js";

const areaOf = (contents, things) => ({
  "lab.yaml": JSON.stringify({
    start: "hall",
    rooms: {
      hall: { title: "Hall", contents, exits: { north: "yard" } },
      yard: { title: "Yard", exits: { south: "hall" } },
    },
    things,
  }),
});
const parrots = (steps) =>
  areaOf([{ thing: "parrot", count: 2 }], {
    parrot: { name: "a parrot", living: true, rules: [{ on: "say", by: "anyone", do: steps }] },
  });
const ECHO = { say: "{words}! {words}!" };
const waitsIn = (world) => [...world.records.all({ name: "waits" }).values()];
const sent = (player, name) =>
  player.outputs.flatMap(({ data = [] }) => data).filter(([each]) => each === name);

async function hoarder() {
  const things = { coin: { name: "a coin" }, pebble: { name: "a pebble" } };
  let contents = [{ thing: "coin", count: 900 }];
  for (let depth = 0; depth < 90; depth++) {
    things[`pack-${depth}`] = { name: "a backpack", container: true, contents };
    contents = [`pack-${depth}`];
  }
  const ada = await openWorld(areaOf([...contents, "pebble"], things)).guest("Ada", {
    feeds: new Set(["Char", "Room"]),
  });
  await ada.send("get backpack");
  ada.outputs.length = 0;
  return ada;
}

test("a script sends a whole feed once, as it stands at the end, and less of a large one", async () => {
  const ada = await hoarder();
  await ada.send("repeat 200 {get pebble; drop pebble}; get pebble");
  const [[, tree], ...more] = sent(ada, "Char.Inventory.Tree");
  expect(more).toEqual([]);
  expect(tree.items.map(({ name }) => name)).toEqual(["a backpack", "a pebble"]);
  expect(tree.partial).toBe(true);
  expect(JSON.stringify(tree).length).toBeLessThan(140_000);
});

test("a script that ends in a refusal still sends its feeds, and a mapper gets every room", async () => {
  const ada = await hoarder();
  await ada.send("get pebble; north; south; get unicorn; look");
  expect(sent(ada, "Char.Inventory.Tree")).toHaveLength(1);
  expect(sent(ada, "Room.Info").map(([, { name }]) => name)).toEqual(["Yard", "Hall"]);
});

test("an echo that doubles is undone, and the log names both its ends", async () => {
  const warnings = [];
  const log = {
    info() {},
    warn: (_, message) => warnings.push(message),
    error: (_, message) => expect.fail(message),
  };
  const ada = await openWorld(parrots([ECHO]), { log }).guest("Ada");
  expect(await ada.send("say hi")).toBe("That set off a chain of reactions with no end, so it was undone.");
  expect(warnings).toEqual([expect.stringMatching(/from \/lab\/parrot#\d+ and \/lab\/parrot#\d+/)]);
});

test("an echo that waits keeps no more than a line", async () => {
  const { guest, wait, world } = openWorld(parrots([{ wait: "1s" }, ECHO]));
  await (await guest("Ada")).send("say hi");
  await wait(30_000);
  expect(waitsIn(world).map(({ words }) => words.length)).toEqual([8192]);
});

test("a turn that would make too much text is undone, and a script that does is stopped", async () => {
  const sign = {
    name: "a sign",
    description: "x".repeat(4000),
    rules: [{ on: "take", do: Array(3).fill({ tell: "y".repeat(4000) }) }],
  };
  const ada = await openWorld(areaOf(["sign"], { sign }), { limits: { turnText: 10_000 } }).guest("Ada");
  expect(await ada.send("get sign")).toBe("That would make too much text, so nothing was done.");
  expect(ada.entity.contents.size).toBe(0);
  await ada.send("repeat 500 look sign");
  expect(ada.outputs.at(-1).text).toContain("That script has produced too much text, so it was stopped.");
});

test("flags are limited in size, and can still be changed at the limit", async () => {
  const { guest, engine, world } = openWorld();
  const { entity } = await guest("Ada");
  await expect(engine.turn(() => setFlag(entity, "a", "x".repeat(9000)))).rejects.toThrow("too long");
  for (const holder of [entity, world]) {
    const fill = async () => {
      for (let n = 0; n < 300; n++) await engine.turn(() => setFlag(holder, `f${n}`, "x".repeat(8000)));
    };
    await expect(fill()).rejects.toThrow("There is no room for the flag");
    await engine.turn(() => setFlag(holder, "f0", 1));
    expect(flagsOf(holder)).toContainEqual(["f0", 1]);
  }
});

test("a save that an echo has swollen opens, and its waits carry on", async () => {
  const [areas, data] = [folderOf(parrots([{ wait: "1s" }, ECHO])), folderOf()];
  const first = await openSaved(areas, data);
  await (await first.play("Ada")).send("say hi");
  await first.engine.stop();
  sql(
    data,
    `UPDATE records SET value = json_set(value, '$.words', 'a "b" ' || hex(zeroblob(2000000))) WHERE kind = 'waits'`,
  );
  const { world, play, clock, engine } = await openSaved(areas, data);
  expect(waitsIn(world).map(({ words }) => words.length)).toEqual([8192, 8192]);
  const ada = await play("Ada");
  await clock.advance(1000, () => engine.settled());
  expect(ada.heard()).toContain("The parrot says");
});

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openWorld } from "../../../support/world.js";

const [, QUAY] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/build/characters.md", "utf8"));

test("a character answers by topic, to the asker alone", async () => {
  const { guest } = openWorld({ "q.yaml": QUAY });
  const [ada, bob] = [await guest("ada"), await guest("bob")];
  expect(await ada.send("talk to ferryman")).toBe(
    "You have a word with the ferryman.\nYou could ask the ferryman about river or ticket.",
  );
  expect(await ada.send("ask ferryman about locker")).toContain("I only know the river.");
  bob.heard();
  expect(await ada.send("ask the ferryman about the fares?")).toBe(
    'You ask the ferryman about the fares.\nThe ferryman says to you, "Try the locker."',
  );
  expect(bob.heard()).toBe("Ada has a word with the ferryman.");
  expect(await ada.send("ask ferryman locker")).toContain("The key is lying about");
  expect(await ada.send("ask ferryman")).toContain("river, ticket or locker.");
  expect(await ada.send("ask about river")).toContain("Deeper than it looks.");
  expect(await ada.send("buy a ticket")).toContain("Try the locker.");
  expect(await ada.send("talk")).toContain("You could ask");
  expect(await ada.send("ask bob about river")).toContain("Bob is a player.");
  expect(await ada.send("ask locker about river")).toBe("The locker is not alive.");
});

test("a character takes only the gifts that it accepts", async () => {
  const ada = await openWorld({ "q.yaml": QUAY }).guest("ada");
  expect(await ada.send("get all", "give key to ferryman")).toBe("The ferryman does not want the small key.");
  expect(await ada.send("show key to ferryman")).toContain("The ferryman takes no interest.");
  expect(await ada.send("give herring to ferryman")).toBe("You give a herring to the ferryman.");
});

const TOWN = {
  "town.yaml": `
start: square
reset: 1m
rooms:
  square:
    title: Square
    exits: { n: lane, e: /moor/edge, s: { to: cell, door: { name: a door } }, w: shrine, d: { to: cell, hidden: true } }
    contents: [cat]
    rules: { on: timer, every: 10s, by: players, do: { tell: "Dong, {player}." } }
  lane: { title: Lane, exits: { s: square } }
  cell: { title: Cell }
  shrine: { title: Shrine, rules: { on: enter, by: characters, refuse: No. } }
things:
  cat: { name: a cat, living: true, wander: 5s }`,
  "moor.yaml": "rooms: { edge: { title: Edge, exits: { w: /town/square } } }",
};

test("a wanderer keeps to its area and to the ways that it may take", async () => {
  const { guest, world, wait } = openWorld(TOWN);
  const ada = await guest("ada");
  const seen = new Set();
  for (let i = 0; i < 100; i++) {
    await wait(2000);
    seen.add(world.find("/town/cat").env.name);
  }
  expect([...seen].sort()).toEqual(["Lane", "Square"]);
  const heard = ada.heard();
  expect(heard).toContain("The cat goes north.");
  expect(heard.match(/Dong, Ada\./g)).toHaveLength(20);
});

test("a wanderer stays to be talked to", async () => {
  const { guest, wait } = openWorld(TOWN);
  const ada = await guest("ada");
  expect(await ada.send("ask cat about mice")).toContain("The cat has nothing to say about that.");
  await wait(29_000);
  expect(ada.heard()).not.toContain("cat");
});

test.each(["east", "quit"])("an area runs no turn once its last player has typed %s", async (line) => {
  const { guest, engine, wait } = openWorld(TOWN);
  const ada = await guest("ada");
  await wait(20_000);
  await ada.send(line);
  await engine.settled();
  const roll = vi.spyOn(engine.runner, "run");
  const { counter } = engine.world;
  await wait(3_600_000);
  expect(engine.world.counter).toBe(counter);
  // The moor, which is awake, only looks for newcomers.
  expect(roll.mock.calls.length).toBeLessThanOrEqual(line === "quit" ? 0 : 361);
});

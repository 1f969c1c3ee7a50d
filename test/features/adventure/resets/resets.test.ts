import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ManualClock } from "../../../../src/engine/clock.js";
import { createEngine } from "../../../../src/host/engine.js";
import { GUEST } from "../../../../src/world/fields.js";
import { carrierOf } from "../../../../src/world/players.js";
import { problemsOf } from "../../../areas/folder.js";
import { openWorld } from "../../../support/world.js";

const MINUTE = 61_000;
const FARM = {
  "farm.yaml": `
start: barn
reset: 1m
rooms:
  barn:
    title: Barn
    exits: { n: field, e: { to: field, door: { name: a hatch } }, w: /moor/edge }
    contents: [egg, sack, key, pack, hen, { thing: gem, limit: 1 }]
  field: { title: Field, exits: { s: barn, n: wood } }
  wood: { title: Wood, exits: { s: field } }
things:
  egg: { name: an egg, edible: true }
  gem: { name: a gem }
  seed: { name: a seed }
  coin: { name: a coin }
  sack: { name: a sack, container: true, contents: [seed] }
  key: { name: a key, goes-home: true }
  pack: { name: a pack, container: true, personal: true, contents: [coin] }
  hen: { name: a hen, living: true }`,
  "moor.yaml": "rooms: { edge: { title: Edge, exits: { e: /farm/barn } } }",
};

async function farm() {
  const opened = openWorld(FARM);
  const ada = await opened.guest("ada");
  await opened.wait(0);
  const places = (key) => [...opened.world.instances(`/farm/${key}`)].map(({ env }) => env.name).sort();
  return { ...opened, ada, places };
}

describe("an area's reset", () => {
  test("replaces what is gone or carried, and leaves players what they have", async () => {
    const { ada, wait, places } = await farm();
    await ada.send("eat egg", "get sack, gem, key");
    await wait(5 * MINUTE);
    expect(["egg", "sack", "gem", "key"].map(places)).toEqual([["Barn"], ["Ada", "Barn"], ["Ada"], ["Ada"]]);
  });

  test("brings back what was dropped, once no one is looking, without what was put in it", async () => {
    const { ada, wait, places } = await farm();
    await ada.send("get sack, pack", "n", "put pack in sack", "drop sack");
    await wait(MINUTE);
    expect(places("sack")).toEqual(["Field"]);
    await ada.send("get pack", "n");
    await wait(MINUTE);
    expect([places("sack"), places("pack")]).toEqual([["Barn"], ["Ada", "Barn"]]);
  });

  test("gives a hoarder no endless supply, and still serves a newcomer", async () => {
    const { ada, guest, wait, places } = await farm();
    for (let i = 0; i < 6; i++) {
      await ada.send("get here.egg");
      await wait(MINUTE);
    }
    expect(places("egg")).toEqual(["Ada", "Ada"]);
    await guest("bob");
    await wait(MINUTE);
    expect(places("egg")).toEqual(["Ada", "Ada", "Barn"]);
  });

  test("serves someone who has none, however many a hoarder has, and keeps that one for them", async () => {
    const { ada, guest, wait, places } = await farm();
    const bob = await guest("bob");
    for (let i = 0; i < 6; i++) {
      await ada.send("get here.egg");
      await wait(MINUTE);
    }
    expect(await ada.send("get here.egg")).toBe("You already have an egg, and one is enough.");
    expect(await bob.send("get egg")).toBe("You take an egg.");
    await wait(5 * MINUTE);
    expect(places("egg")).toEqual(["Ada", "Ada", "Ada", "Bob"]);
  });

  test("is not held up by someone who stands over the last one elsewhere", async () => {
    const { ada, guest, wait, places } = await farm();
    await ada.send("get egg", "n", "drop egg");
    await guest("bob");
    await wait(5 * MINUTE);
    expect(places("egg")).toEqual(["Barn", "Field"]);
    await ada.send("n");
    await wait(MINUTE);
    expect(places("egg")).toEqual(["Barn"]);
  });

  test("puts no second of the only key, or of what is at its limit, in a new container", async () => {
    const things =
      "things: { box: { name: a box, container: true }, key: { name: a key, goes-home: true }, gem: { name: a gem }, pin: { name: a pin } }";
    const { guest, wait, world } = openWorld({
      "a.yaml": `reset: 1m\nrooms: { r: { title: R, contents: { thing: box, contents: [key, pin, { thing: gem, limit: 1 }] } } }\n${things}`,
    });
    await (await guest("ada")).send("get box");
    await wait(3 * MINUTE);
    expect(["box", "pin", "key", "gem"].map((key) => world.instances(`/a/${key}`).size)).toEqual([
      2, 2, 1, 1,
    ]);
  });

  test("shuts a door only when no one is beside it", async () => {
    const { ada, wait, world } = await farm();
    await ada.send("open hatch");
    await wait(MINUTE);
    expect(world.find("/farm/barn:east").isClosed).toBe(false);
    await ada.send("n");
    await wait(MINUTE);
    expect(world.find("/farm/barn:east").isClosed).toBe(true);
  });

  test("waits while the area is empty, and runs when someone comes", async () => {
    const { ada, wait, places } = await farm();
    await ada.send("eat egg", "w");
    await wait(10 * MINUTE);
    expect(places("egg")).toEqual([]);
    expect(await ada.send("e")).toContain("an egg");
    await wait(0);
    expect(places("egg")).toEqual(["Barn"]);
  });

  test("never takes from a player or piles up copies, whatever players do", async () => {
    const lines = [
      "get all",
      "get seed from sack",
      "get coin from pack",
      "drop all",
      "put all in sack",
      "put egg in pack",
      "give hen sack",
      "give bob all",
      "n",
      "s",
      "reset",
    ];
    const step = fc.tuple(fc.nat(1), fc.constantFrom(...lines));
    const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 90 }), async (steps) => {
      const { ada, guest, wait, world, places, errors } = await farm();
      const players = [ada, await guest("bob")];
      const carried = () =>
        [...world.entities()]
          .filter(carrierOf)
          .map(({ id }) => id)
          .sort();
      for (const [who, line] of steps) {
        const before = carried();
        if (line !== "reset") await players[who].send(line);
        else {
          await wait(MINUTE);
          expect(carried()).toEqual(before);
        }
        for (const key of ["egg", "sack"]) expect(places(key).length).toBeLessThanOrEqual(3);
        expect(places("key")).toHaveLength(1);
      }
      for (const player of players) await player.send("quit");
      const cy = await guest("cy");
      for (const way of ["n", "n", "s", "s"]) {
        await cy.send(way);
        await wait(MINUTE);
      }
      for (const key of ["egg", "sack", "seed", "pack", "coin", "hen"])
        expect([key, places(key).length]).toEqual([key, 1]);
      expect(errors).toEqual([]);
    });
    await fc.assert(property, { seed: 7, numRuns: 8 });
  });
});

describe("a personal thing", () => {
  test("is one to a player, whole, with another left for the next", async () => {
    const { ada, guest, places } = await farm();
    expect(await ada.send("get pack.coin")).toBe("Pick up the pack first.");
    expect(await ada.send("put egg in pack")).toBe("Pick up the pack first.");
    expect(await ada.send("get pack", "look")).not.toContain("a pack");
    const bob = await guest("bob");
    expect(await bob.send("get pack", "give pack to ada")).toBe("Ada already has a pack, and one is enough.");
    expect(places("pack")).toEqual(["Ada", "Barn", "Bob"]);
  });

  test("does not pile up when it is put straight into something", async () => {
    const { ada, places } = await farm();
    for (let i = 0; i < 4; i++)
      expect(await ada.send("put here.pack in sack")).toBe("You put a pack in a sack.");
    expect(places("pack")).toEqual(["Barn", "a sack"]);
  });

  test("does not pile up when it is dropped, or when guests leave", async () => {
    const { ada, engine, places } = await farm();
    for (let i = 0; i < 4; i++) await ada.send("get here.pack", "n", "drop pack.coin", "drop pack", "s");
    expect([places("pack"), places("coin")]).toEqual([
      ["Barn", "Field"],
      ["Field", "a pack"],
    ]);
    await ada.send("get pack", "put egg in me.pack", "quit");
    await engine.settled();
    expect([places("pack"), places("coin"), places("egg")]).toEqual([["Barn"], ["a pack"], ["Barn"]]);
  });
});

describe("a thing that goes home", () => {
  const carryOff = async () => {
    const opened = await farm();
    await opened.engine.turn(({ world }) => world.set(opened.ada.entity, GUEST, undefined));
    await opened.ada.send("get sack, pack", "put key in me.pack", "put me.pack in sack", "n");
    expect(opened.places("key")).toEqual(["a pack"]);
    return opened;
  };

  test("leaves its holder at logout, from any depth", async () => {
    const { ada, engine, places } = await carryOff();
    await ada.send("quit");
    await engine.settled();
    expect([places("key"), places("sack")]).toEqual([["Barn"], ["Ada"]]);
  });

  test("is returned by the next engine if the last never saw the logout", async () => {
    const { ada, engine, world, places } = await carryOff();
    await engine.turn(() => world.park(ada.entity));
    engine.runner.stopped = true;
    expect(places("key")).toEqual(["a pack"]);
    await afterRestart(world, 0);
    expect(places("key")).toEqual(["Barn"]);
  });
});

async function afterRestart(world, milliseconds) {
  const clock = new ManualClock();
  const engine = createEngine({ world, clock });
  await clock.advance(milliseconds, () => engine.settled());
  await engine.stop();
}

test("a container locks itself for the next player, even across a restart, and tips out what was left in it", async () => {
  const [, quay] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/build/characters.md", "utf8"));
  const { guest, engine, world } = openWorld({ "q.yaml": quay });
  const ada = await guest("ada");
  await ada.send("get key", "unlock locker", "open locker", "get ticket", "put key in locker");
  await engine.stop();
  const locker = world.find("/q/locker");
  expect(locker.isClosed).toBe(false);
  await afterRestart(world, 30_000);
  expect(locker.isLocked).toBe(true);
  expect([...locker.contents].map(({ name }) => name)).toEqual(["a ticket"]);
  expect(world.find("/q/locker-key").env.name).toBe("The Quay");
});

test("`resets` on a character who holds nothing is warned of, as it will not bring the character back", () => {
  const problems = problemsOf(`
rooms: { den: { title: Den, contents: [rat, cook, { thing: guard, contents: [pie] }, guard, baker] } }
things:
  pie: { name: a pie }
  rat: { name: a rat, living: true, resets: 30s }
  cook: { name: a cook, living: true, resets: 30s, contents: [pie] }
  guard: { name: a guard, living: true, resets: 30s }
  trader: { name: a trader, living: true, resets: 30s }
  baker: { extends: trader, name: a baker, contents: [pie] }`);
  expect(problems.filter((problem) => problem.includes("resets"))).toEqual([
    expect.stringMatching(/lab.yaml:5:.*holds nothing.*give its area a "reset"/),
  ]);
});

import { expect, test, vi } from "vitest";
import { FEEDS } from "../../src/commands/feed.js";
import { valueFeed } from "../../src/commands/state-feed.js";
import { contained } from "../../src/host/modules/contain.js";
import { savedField, savedTable, transientField } from "../../src/world/fields.js";
import { dependOnAnswer } from "../../src/world/readings.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { openWorld } from "../support/world.js";

const HOUSE = {
  "house.yaml": `
rooms:
  hall: { title: Hall, contents: [pear], exits: { north: attic } }
  attic: { title: Attic, contents: [plum], exits: { south: hall } }
things:
  pear: { name: a pear }
  plum: { name: a plum }
`,
};

/** A world with a module whose one feed Ann follows. `sent` gives the values that have come since it was last called. */
async function following(read, setup = (_) => {}, options = {}) {
  const game = openWorld(HOUSE, options);
  const spy = vi.fn();
  const module = {
    name: "spy",
    setup(api) {
      spy.mockImplementation((who) => read(who, api));
      api.add(FEEDS, valueFeed("Spy", spy));
      setup(api);
    },
  };
  game.engine.install(contained(module, (error) => game.errors.push(error)));
  const ann = await game.guest("ann", { feeds: new Set(["Spy"]) });
  const sent = async () => {
    await game.engine.settled();
    return ann.outputs.splice(0).flatMap(({ data = [] }) => data.map(([, value]) => value));
  };
  await sent();
  spy.mockClear();
  return { ...game, ann, spy, sent };
}

test("a feed is worked out again when what it read changes in another room, and for nothing else", async () => {
  const { ann, guest, spy, sent } = await following(({ world }) => world.find("/house/attic").load);
  const bob = await guest("bob");
  await bob.send("get pear", "say hello");
  await ann.send("look", "say hello");
  expect([await sent(), spy.mock.calls.length]).toEqual([[], 0]);
  await bob.send("north");
  expect([await sent(), spy.mock.calls.length]).toEqual([[3], 1]);
});

test("silent changes to fields and rows are followed, each by its own key", async () => {
  const [saved, passing, table] = [savedField("mood"), transientField("whim"), savedTable("tallies")];
  const { engine, world, ann, spy, sent } = await following((who) =>
    [who.get(saved), who.get(passing), who.world.records.get(table, "a")].join(),
  );
  const after = (change) => engine.turn(change).then(sent);
  expect(await after(() => world.set(ann.entity, saved, "glad"))).toEqual(["glad,,"]);
  expect(await after(() => world.set(ann.entity, passing, "tea"))).toEqual(["glad,tea,"]);
  expect(await after(() => world.records.set(table, "a", 1))).toEqual(["glad,tea,1"]);
  await after(() => world.records.set(table, "b", 1));
  await after(() => world.set(ann.entity, savedField("other"), 1));
  expect(spy).toHaveBeenCalledTimes(3);
});

test("a feed that reads the time follows it, each second or when it says", async () => {
  const ticking = await following((_, api) => Math.floor(api.now() / 1000) % 60);
  await ticking.wait(3000);
  expect(await ticking.sent()).toEqual([1, 2, 3]);
  const nextMinute = (now) => now - (now % 60_000) + 60_000;
  const slow = await following((_, api) => Math.floor(api.now(nextMinute) / 60_000) % 60);
  await slow.wait(150_000);
  expect([await slow.sent(), slow.spy.mock.calls.length]).toEqual([[1, 2], 2]);
});

test("a module's feed still shows the module's own variables", async () => {
  let rung = 0;
  const ring = { verb: "ring", summary: "Ring.", perform: (turn) => turn.tell(`Ring ${++rung}.`) };
  const { ann, sent } = await following(
    () => rung,
    (api) => api.verb(ring),
  );
  await ann.send("ring");
  expect(await sent()).toEqual([1]);
});

test("a change that the disk refuses is never sent, and later ones still are", async () => {
  expectLoggedError(/A commit failed/);
  const commit = vi.fn(async () => {});
  const store = { commit, probe: async () => {}, close: async () => {} };
  const read = ({ world }) => world.find("/house/attic").load;
  const { engine, world, sent } = await following(read, undefined, { store });
  const lift = () => engine.turn(() => world.move(world.find("/house/pear"), world.find("/house/attic")));
  commit.mockImplementationOnce(() => new Promise((_, reject) => setTimeout(reject, 20, new Error("full"))));
  await expect(lift()).rejects.toThrow();
  expect(await sent()).not.toContain(2);
  await lift();
  expect((await sent()).at(-1)).toBe(2);
});

test("a script that waits does not hold the feeds back meanwhile", async () => {
  const { ann, engine, world, sent } = await following((who) => who.load);
  ann.connection.input("get pear; wait 60; drop pear");
  expect(await sent()).toEqual([1]);
  await engine.turn(() => world.move(world.find("/house/plum"), ann.entity));
  expect(await sent()).toEqual([2]);
});

test("the world keeps nothing for a player with no feeds, or for one who has gone", async () => {
  const { engine, world, guest } = openWorld(HOUSE);
  const followed = () => [world, ...world.entities()].filter(({ signals }) => signals).length;
  await (await guest("bob")).send("get pear", "north");
  expect(followed()).toBe(0);
  const ann = await guest("ann", { feeds: new Set(["Room", "Char", "Nearby", "Game"]) });
  await ann.send("north", "look", "get plum");
  expect(followed()).toBeGreaterThan(0);
  await ann.send("quit");
  await engine.settled();
  expect(followed()).toBe(0);
});

test("a feed that asks a question runs again for a new answer, and still for what it read itself", async () => {
  const [count, mood] = [savedField("count"), savedField("mood")];
  const { engine, world, ann, spy, sent, wait } = await following((who, api) => {
    const feeling = who.get(mood);
    const isMany = dependOnAnswer(() => [who.get(mood), who.get(count) > 2][1]);
    const isLate = dependOnAnswer(() => api.now() % 60_000 >= 30_000);
    return `${feeling} ${isMany} ${isLate}`;
  });
  const after = (field, value) => engine.turn(() => world.set(ann.entity, field, value)).then(sent);
  expect([await after(count, 1), await after(count, 2), spy.mock.calls.length]).toEqual([[], [], 0]);
  expect(await after(count, 3)).toEqual(["undefined true false"]);
  expect(await after(mood, "glad")).toEqual(["glad true false"]);
  expect(await after(mood, "sad")).toEqual(["sad true false"]);
  await wait(31_000);
  expect([await sent(), spy.mock.calls.length]).toEqual([["sad true true"], 4]);
});

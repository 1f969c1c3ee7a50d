import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { IN_USE } from "../../src/features/basics/equipment/state.js";
import { rowOf } from "../../src/world/changes.js";
import { HOME, LOCKED, NOTICES, OPEN, REVEALED } from "../../src/world/fields.js";
import { isAnotherWorld, mergeDefinitions } from "../../src/world/merge/index.js";
import { createPlayer } from "../../src/world/players.js";
import { populate, spawn } from "../../src/world/stock.js";
import { World } from "../../src/world/world.js";
import { definitionsOf, folderOf } from "../areas/folder.js";
import { loadAreas } from "../support/areas.js";

const THINGS = {
  apple: {},
  coin: {},
  key: {},
  cat: { living: true },
  bag: { container: true },
  box: { container: true },
};

/** An area from its rooms' contents (or whole rooms) and its changes to the usual things. */
function area(rooms, things = {}, more = {}) {
  const whole = Object.entries(rooms).map(([key, room]) => [
    key,
    Array.isArray(room) ? { contents: room } : room,
  ]);
  const defined = Object.entries({ ...THINGS, ...things }).filter(([, thing]) => thing);
  return JSON.stringify({ rooms: Object.fromEntries(whole), things: Object.fromEntries(defined), ...more });
}

const tree = (holder, order = (parts) => parts) =>
  order(
    [...holder.contents].map((inner) => {
      const key = inner.blueprint.path.split("/").pop();
      return inner.contents.size ? `${key}(${tree(inner, order)})` : key;
    }),
  ).join(" ");

function begin(definitions) {
  const world = new World();
  const act = (work) => {
    let result: unknown;
    world.journal.transact(() => {
      result = work();
    });
    return result;
  };
  act(() => populate(world, definitions));
  const devo = act(() => createPlayer(world, "devo", false));
  const one = (key) => world.find(key.startsWith("/") ? key : `/lab/${key}`);
  return {
    world,
    act,
    devo,
    one,
    move: (key, to = devo) => act(() => world.move(one(key), to)),
    shows: (key) => tree(one(key)),
    edit: (files, updateClones = true) =>
      act(() => mergeDefinitions(world, definitionsOf(files), { updateClones })),
  };
}
const start = (files) => begin(definitionsOf(files));

describe("placements", () => {
  test("new rooms and things appear once, in the order written", () => {
    const { edit, shows } = start(area({ a: ["apple"] }));
    const next = area({ a: ["coin", "apple"], b: ["apple", { thing: "bag", contents: ["coin"] }, "key"] });
    expect(edit(next)).toMatchObject({ added: [{ path: "/lab/b" }], changed: [{ path: "/lab/a" }] });
    edit(next);
    expect([shows("a"), shows("b")]).toEqual(["apple coin", "apple bag(coin) key"]);
  });

  test("unchanged files write nothing", () => {
    const { world } = start(area({ a: ["apple"] }));
    const same = definitionsOf(area({ a: ["apple"] }));
    expect(world.journal.transact(() => mergeDefinitions(world, same, { updateClones: true })).steps).toEqual(
      [],
    );
  });

  test("what was eaten or carried off does not come back when its room is edited", () => {
    const { world, act, one, move, edit, shows } = start(area({ a: ["apple", "coin"] }));
    act(() => world.destroy(one("apple")));
    move("coin");
    edit(area({ a: ["key", "coin", "apple"] }));
    expect(shows("a")).toBe("key");
  });

  test("a thing moved in the file moves with its state and what players put in it", () => {
    const { world, act, one, move, edit, shows } = start(area({ a: ["box", "coin"], b: [] }));
    const box = one("box");
    move("coin", box);
    act(() => world.set(box, OPEN, false));
    edit(area({ a: ["coin"], b: ["box"] }));
    expect([shows("a"), shows("b"), one("box") === box, box.isClosed]).toEqual(["", "box(coin)", true, true]);
  });

  test.each([
    ["another room", { a: [], b: ["key"] }, "b"],
    ["a new box in a new room", { a: [], c: [{ thing: "box", contents: ["key"] }] }, "box"],
  ])("a carried thing that the file moves to %s is not copied", (_, rooms, home) => {
    const { world, one, move, edit, devo } = start(area({ a: ["key"], b: [] }));
    move("key");
    edit(area(rooms));
    expect([world.instances("/lab/key").size, tree(devo), one("key").get(HOME)[0]]).toEqual([
      1,
      "key",
      one(home).id,
    ]);
  });

  test("nor is one whose box is taken out of the file", () => {
    const { world, move, edit, shows } = start(
      area({ a: ["box"] }, { box: { container: true, contents: ["key"] } }),
    );
    move("key");
    edit(area({ a: ["key"] }, { box: null }));
    expect([shows("a"), world.instances("/lab/key").size]).toEqual(["", 1]);
  });

  test("two containers can swap which holds the other", () => {
    const { edit, shows } = start(area({ a: [{ thing: "box", contents: ["bag"] }] }));
    edit(area({ a: [{ thing: "bag", contents: ["box"] }] }));
    expect(shows("a")).toBe("bag(box)");
  });

  test("of two bags, the one taken out of the file is the one that goes", () => {
    const bag = (inner) => ({ thing: "bag", contents: [inner] });
    const { one, edit } = start(area({ a: [bag("apple"), bag("coin")] }));
    const second = one("coin").env;
    edit(area({ a: [bag("coin")] }));
    expect([...one("a").contents]).toEqual([second]);
  });

  test("of like things, one that has been eaten is the one taken out of the file", () => {
    const { world, act, one, edit, shows } = start(area({ a: [{ thing: "apple", count: 3 }] }));
    act(() => world.destroy(one("apple")));
    edit(area({ a: [{ thing: "apple", count: 2 }] }));
    expect(shows("a")).toBe("apple apple");
  });

  test("a removed container leaves what players put in it", () => {
    const { one, move, edit, shows } = start(
      area({ a: [{ thing: "box", contents: ["apple"] }], b: ["coin"] }),
    );
    move("coin", one("box"));
    edit(area({ a: [], b: ["coin"] }));
    expect(shows("a")).toBe("coin");
  });

  test("a character that has wandered goes when the file drops it", () => {
    const { one, move, edit, shows } = start(area({ a: ["cat"], b: [] }));
    move("cat", one("b"));
    edit(area({ a: [], b: [] }));
    expect(shows("b")).toBe("");
  });

  test("what a character wears follows the file", () => {
    const { one, edit } = start(area({ a: [{ thing: "cat", contents: ["bag"] }] }));
    edit(area({ a: [{ thing: "cat", contents: [{ thing: "bag", worn: true }] }] }));
    expect(one("bag").get(IN_USE)).toBe("worn");
  });
});

describe("blueprints", () => {
  test("a carried thing stays, with all in it, when its blueprint is gone", () => {
    const { move, edit, devo } = start(
      area({ a: ["bag"] }, { bag: { container: true, contents: ["coin"] } }),
    );
    move("bag");
    expect(edit(area({ a: [] }, { bag: null, coin: null })).removed).toHaveLength(2);
    expect(tree(devo)).toBe("bag(coin)");
  });

  test("a lid follows the file until someone touches it", () => {
    const { world, act, one, edit } = start(area({ a: ["box", "bag"] }));
    act(() => world.set(one("bag"), OPEN, true));
    const shut = { container: { open: false } };
    edit(area({ a: ["box", "bag"] }, { box: shut, bag: shut }));
    expect([one("box").isClosed, one("bag").isClosed]).toEqual([true, false]);
  });

  test("a container that stops being one spills into its holder, and a lock that loses its key opens", () => {
    const lock = { container: { open: false, key: "key" } };
    const { world, act, one, move, edit, devo } = start(area({ a: ["bag", "coin", "box"] }, { box: lock }));
    move("coin", one("bag"));
    move("bag");
    act(() => world.set(one("box"), LOCKED, true));
    edit(area({ a: ["bag", "coin", "box"] }, { bag: {}, box: { container: { open: false } } }));
    expect([tree(devo), one("box").isLocked]).toEqual(["bag coin", false]);
  });

  test("a carried thing that becomes hidden is still known to its carrier", () => {
    const { move, edit, devo } = start(area({ a: ["coin"] }));
    move("coin");
    edit(area({ a: ["coin"] }, { coin: { hidden: true } }));
    expect(devo.get(REVEALED)).toEqual(["/lab/coin"]);
  });

  test("a key can pass from a thing to a room, and from the start room to a thing", () => {
    const { world, move, edit, devo } = start(area({ a: ["coin"] }));
    move("coin");
    edit(area({ coin: ["a"] }, { coin: null, a: {} }));
    expect([world.startRoom.isRoom, tree(world.startRoom), devo.contents.size]).toEqual([true, "a", 1]);
    expect(devo.parkedIn).toBe(world.startRoom);
  });

  test("clones are stale until they are updated, or the edit is taken back", () => {
    const first = area({ a: ["apple"] });
    const second = area({ a: ["apple"] }, { apple: { name: "a pear" } });
    const { one, edit } = start(first);
    expect(edit(second, false)).toMatchObject({ stale: 1, updated: 0 });
    expect([one("apple").name, one("apple").isStale]).toEqual(["apple", true]);
    expect(edit(first, false).stale).toBe(0);
    edit(second, false);
    expect(edit(second)).toMatchObject({ stale: 0, updated: 1, changed: [] });
    expect(one("apple").name).toBe("a pear");
  });

  test("a thing moved out of a stale box exists once", () => {
    const { edit, shows } = start(area({ a: ["box"] }, { box: { container: true, contents: ["coin"] } }));
    edit(area({ a: ["box", "coin"] }), false);
    expect(shows("a")).toBe("box coin");
  });
});

describe("renames", () => {
  test("a thing keeps its identity, and a stale lock still takes it", () => {
    const lock = (key, name) => ({ name, container: { locked: true, key } });
    const { one, move, edit, shows } = start(area({ a: ["key", "box"] }, { box: lock("key", "a box") }));
    const key = one("key");
    move("key");
    const things = { key: null, latchkey: { name: "key", was: "key" }, box: lock("latchkey", "a crate") };
    expect(edit(area({ a: ["latchkey", "box"] }, things), false)).toMatchObject({
      renamed: [{ from: "/lab/key", to: { path: "/lab/latchkey" } }],
      added: [],
      removed: [],
    });
    expect([one("latchkey") === key, key.isStale, shows("a")]).toEqual([true, false, "box"]);
    expect([one("box").name, one("box").closure.key]).toEqual(["a box", "/lab/latchkey"]);
  });

  test("an area keeps its rooms, doors and secrets", () => {
    const rooms = { a: { contents: ["coin"], exits: { north: { to: "a", door: {}, hidden: true } } } };
    const { world, act, one, edit, devo } = start(area(rooms));
    const before = [one("a"), one("a:north"), one("coin")];
    act(() => world.set(devo, REVEALED, ["/lab/a north"]));
    expect(edit({ "den.yaml": area(rooms, {}, { was: "lab" }) }).displaced).toEqual([]);
    expect([one("/den/a"), one("/den/a:north"), one("/den/coin")].map(({ id }) => id)).toEqual(
      before.map(({ id }) => id),
    );
    expect([devo.get(REVEALED), one("/den/coin").get(HOME)[1]]).toEqual([["/den/a north"], "/den/coin@1"]);
  });

  test("a room that takes over another gets who and what was left there", () => {
    const { world, act, one, move, edit, shows, devo } = start(area({ a: ["coin"], b: [], c: [] }));
    move("coin", one("b"));
    act(() => world.move(devo, one("b")));
    edit(area({ a: ["coin"], c: { was: "b" } }));
    expect([shows("c"), devo.parkedIn.path, one("b")]).toEqual(["coin", "/lab/c", undefined]);
  });

  test("an old `was` does not claim a later user of the key", () => {
    const pear = { was: "apple" };
    const { move, edit, devo } = start(area({ a: ["apple"] }, { pear }));
    move("apple");
    edit(area({ a: [] }, { pear, apple: null }));
    expect(tree(devo)).toBe("apple");
  });
});

test("a removed room sends characters and dropped things to the start, and says why", () => {
  const { world, act, one, move, edit, shows, devo } = start(area({ a: ["coin"], b: ["apple"] }));
  const ann = act(() => createPlayer(world, "ann", false));
  act(() => world.wake(ann));
  for (const player of [ann, devo]) act(() => world.move(player, one("b")));
  move("coin", one("b"));
  const { displaced } = edit(area({ a: ["coin"] }));
  expect([shows("a"), devo.parkedIn.path, displaced.length]).toEqual(["ann coin", "/lab/a", 2]);
  expect(devo.get(NOTICES)).toEqual([
    "The room you were in, B, no longer exists, so you have been moved to A.",
  ]);
  expect(ann.get(NOTICES)).toBeUndefined();
});

test("areas are another world's only if they have next to nothing in common", () => {
  const lab = definitionsOf(area({ a: [] }));
  const other = "title: Moor\nrooms: {heath: }";
  expect(isAnotherWorld(lab, definitionsOf(other))).toBe(true);
  expect(isAnotherWorld(lab, definitionsOf({ "den.yaml": area({ a: [] }) }))).toBe(true);
  expect(isAnotherWorld(lab, definitionsOf({ "den.yaml": area({ a: [] }, {}, { was: "lab" }) }))).toBe(false);
  expect(isAnotherWorld(lab, definitionsOf("rooms: {heath: }"))).toBe(false);
  expect(isAnotherWorld(new World().definitions, lab)).toBe(false);
});

describe("any series of edits", () => {
  const leaf = fc.constantFrom("apple", "coin");
  const few = (item) => fc.array(item, { maxLength: 3 });
  const holding = (inner) => fc.record({ thing: fc.constantFrom("bag", "box", "cat"), contents: few(inner) });
  const list = few(fc.oneof(leaf, holding(fc.oneof(leaf, holding(leaf)))));
  const version = fc.record({
    rooms: fc.dictionary(fc.constantFrom("a", "b", "c"), list, { minKeys: 1 }),
    bag: few(leaf),
    box: few(fc.oneof(leaf, fc.constant("bag"))),
    coin: fc.constantFrom("coin", "penny"),
    update: fc.boolean(),
    moves: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 5 }),
  });
  const versions = fc.array(version, { minLength: 2, maxLength: 4 });
  const define = (dir, { rooms, bag, box, coin }) => {
    const things = { bag: { container: true, contents: bag }, box: { container: true, contents: box } };
    const text = area(rooms, { ...things, coin: { was: "OTHER" } }).replaceAll("coin", coin);
    const bytes = Buffer.from(text.replace("OTHER", coin === "coin" ? "penny" : "coin"));
    return loadAreas(dir, new Map([["lab.yaml", bytes]])).definitions;
  };
  const picture = (world) =>
    [...world.entities()]
      .filter((entity) => entity.isRoom)
      .map((room) => `${room.path}: ${tree(room, (parts) => parts.sort())}`)
      .sort();

  test("leaves an untouched world as a fresh one would be", () => {
    const dir = folderOf({});
    const property = fc.property(versions, ([first, ...edits]) => {
      const { world, act } = begin(define(dir, first));
      for (const edit of edits) {
        const next = define(dir, edit);
        act(() => mergeDefinitions(world, next, { updateClones: edit.update }));
        const fresh = begin(next).world;
        expect([picture(world), world.size]).toEqual([picture(fresh), fresh.size]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  }, 30_000);

  test("loses nothing that players carry or made, can be undone, and changes nothing a second time", () => {
    const dir = folderOf({});
    const rows = (world) => [...world.entities()].map(rowOf).sort((a, b) => a.id - b.id);
    const property = fc.property(versions, ([first, ...edits]) => {
      const { world, act, devo } = begin(define(dir, first));
      const keepsake = act(() => spawn(world, world.blueprint("/lab/key"), world.startRoom));
      for (const edit of edits) {
        const things = [...world.entities()].filter((entity) => entity.isClone && !entity.isLiving);
        const holders = [...world.entities()].filter((e) => e.isRoom || e.isLiving || e.blueprint.container);
        for (const [what, where] of edit.moves) {
          const [thing, to] = [things[what % things.length], holders[where % holders.length]];
          if (thing !== to && !to.isWithin(thing)) act(() => world.move(thing, to));
        }
        const [next, carried, before] = [define(dir, edit), devo.descendants(), rows(world)];
        const merge = () =>
          world.journal.transact(() => mergeDefinitions(world, next, { updateClones: edit.update }));
        merge().rollBack();
        expect(rows(world)).toEqual(before);
        merge();
        expect(carried.every((thing) => thing.isWithin(devo)) && !keepsake.destroyed).toBe(true);
        for (const { outermost } of world.entities())
          expect(outermost.isClone || outermost.destroyed).toBe(false);
        expect(merge().steps).toEqual([]);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  }, 30_000);
});

describe("a key that is changed without `was`", () => {
  const pear = { name: "a pear" };

  test("is a rename, so a carried thing is not doubled", () => {
    const { world, move, edit, shows, devo } = start(area({ a: ["pear"] }, { pear }));
    move("pear");
    expect(edit(area({ a: ["fruit"] }, { fruit: pear }))).toMatchObject({
      renamed: [{ from: "/lab/pear" }],
      added: [],
      removed: [],
    });
    expect([shows("a"), tree(devo), world.instances("/lab/fruit").size]).toEqual(["", "fruit", 1]);
  });

  test("is one though the saved blueprint has its keys in another order", () => {
    const reversed = (blueprint) => Object.fromEntries(Object.entries(blueprint).reverse());
    const loaded = definitionsOf(area({ a: ["pear"] }, { pear }));
    const blueprints = new Map([...loaded.blueprints].map(([path, each]) => [path, reversed(each)]));
    const { edit } = begin({ start: loaded.start, areas: loaded.areas, blueprints });
    expect(edit(area({ a: ["pear"] }, { pear }))).toMatchObject({ changed: [], stale: 0 });
    expect(edit(area({ a: ["fruit"] }, { fruit: pear }))).toMatchObject({ renamed: [{ from: "/lab/pear" }] });
  });

  test("is one for a room, a box and what is in it at once, and for a whole file", () => {
    const files = (file, room, box, fruit) => ({
      [file]: area(
        { [room]: { title: "Hall", contents: [box] } },
        { [box]: { name: "a chest", container: true, contents: [fruit] }, [fruit]: pear },
      ),
    });
    const { move, edit, shows, devo } = start(files("lab.yaml", "a", "chest", "pear"));
    move("pear");
    edit(files("lab.yaml", "b", "trunk", "fruit"));
    expect([shows("b"), tree(devo)]).toEqual(["trunk", "fruit"]);
    expect(edit(files("den.yaml", "b", "trunk", "fruit"))).toMatchObject({ added: [], removed: [] });
    expect(shows("/den/b")).toBe("trunk");
  });

  test("is none if the new thing is another", () => {
    const { move, edit, shows, devo } = start(area({ a: ["pear"] }, { pear }));
    move("pear");
    edit(area({ a: ["plum"] }, { plum: { name: "a plum" } }));
    expect([shows("a"), tree(devo)]).toEqual(["plum", "pear"]);
  });
});

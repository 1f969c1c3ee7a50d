import { cpSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderOf } from "../support/world.js";
import { openSaved, query, snapshot, sql } from "./saved.js";

const AREAS = ["a", "b", "c", "d"];

/** Areas in a row, each with a hall and a vault. Every vault holds one of the first area's coins. */
const areaFiles = () =>
  folderOf(
    Object.fromEntries(
      AREAS.map((name, at) => [
        `${name}.yaml`,
        JSON.stringify({
          title: `Area ${name}`,
          start: at ? undefined : "hall",
          rooms: {
            hall: {
              title: `Hall ${name}`,
              exits: {
                north: "vault",
                east: AREAS[at + 1] && `/${AREAS[at + 1]}/hall`,
                west: AREAS[at - 1] && `/${AREAS[at - 1]}/hall`,
              },
              contents: ["coin", { thing: "box", contents: ["coin", "coin"] }],
            },
            vault: { title: `Vault ${name}`, exits: { south: "hall" }, contents: ["/a/coin"] },
          },
          things: { coin: { name: "a coin" }, box: { name: "a box", container: { open: true } } },
        }),
      ]),
    ),
  );

async function savedOnce(...lines) {
  const [areas, data] = [areaFiles(), folderOf()];
  const first = await openSaved(areas, data);
  await (await first.play("ada")).send(...lines);
  const before = snapshot(first.world);
  await first.engine.stop();
  return { areas, data, before };
}

const roomsLoaded = (world) =>
  [...world.loadedEntities()].filter(({ isRoom }) => isRoom).map(({ path }) => path);

test("a start makes no entities for areas that no one is near, and they come when they are asked for", async () => {
  const { areas, data, before } = await savedOnce("get coin");
  const { world, play } = await openSaved(areas, data);
  expect(roomsLoaded(world).filter((path) => !path.startsWith("/a/"))).toEqual([]);
  expect(world.size).toBe(before.length);
  expect(await (await play("ada")).send("east")).toContain("Hall b");
  expect(roomsLoaded(world)).toContain("/b/vault");
  expect(roomsLoaded(world)).not.toContain("/d/hall");

  const hall = before.find(({ blueprint }) => blueprint.path === "/d/hall");
  expect(world.entity(hall.id).contents.size).toBe(2);
  expect(world.census.of("/c")).toBe(6);
  const coins = before.filter(({ blueprint }) => blueprint.path === "/a/coin").map(({ id }) => id);
  expect([...world.instances("/a/coin")].map(({ id }) => id)).toEqual(coins);
  expect([...world.entities()].map(({ id }) => id)).toEqual(before.map(({ id }) => id));
});

test("an area that was loaded in a turn stays whole when that turn is undone", async () => {
  const { areas, data, before } = await savedOnce();
  const { world, engine } = await openSaved(areas, data);
  const spoil = () => {
    world.destroy(world.find("/d/box"));
    throw new Error("undone");
  };
  expect(() => world.journal.transact(spoil)).toThrow("undone");
  expect(snapshot(world)).toEqual(before);
  await engine.stop();
});

test("an outline that is missing, damaged or out of date is done without", async () => {
  for (const spoil of [
    "DELETE FROM meta WHERE key = 'outline'",
    `UPDATE meta SET value = replace(value, '"container"', '"contained"') WHERE key = 'outline'`,
    "UPDATE versions SET rowid = 1000 - rowid",
  ]) {
    const { areas, data, before } = await savedOnce("get box");
    sql(data, spoil);
    const { world, engine } = await openSaved(areas, data);
    expect(world.hasSeen("container")).toBe(true);
    expect(snapshot(world)).toEqual(before);
    await engine.stop();
    expect(query(data, "SELECT count(*) FROM meta WHERE key = 'outline'")).toEqual([[1]]);
  }
});

test("play and building go just as in a world that was all loaded at once", async () => {
  const line = fc.constantFrom(
    ...["east", "east", "west", "north", "south", "get all", "drop all", "put coin in box", "look"],
    ...["goto /d/vault", "goto /c/hall", "clone /d/box", "expand /a/coin#*", "expand /*/box#*.coin"],
    ...["set /a/coin description Worn.", "update /a/coin", "destroy box", "dig up /c/attic", "go vault"],
  );
  const lines = fc.array(line, { minLength: 4, maxLength: 10 });
  const property = fc.asyncProperty(lines, async (typed) => {
    const saved = await savedOnce("get coin", "east", "drop coin", "west");
    const outcomes = [];
    for (const isEager of [true, false]) {
      const [areas, data] = [folderOf(), folderOf()];
      cpSync(saved.areas, areas, { recursive: true });
      cpSync(saved.data, data, { recursive: true });
      const { world, engine, play } = await openSaved(areas, data);
      if (isEager) expect([...world.entities()]).toHaveLength(world.size);
      const builder = await play("ada", true);
      const replies = [];
      for (const each of typed) replies.push(await builder.send(each));
      await engine.stop();
      const again = await openSaved(areas, data);
      outcomes.push({ replies, world: snapshot(again.world) });
      await again.engine.stop();
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
  });
  await fc.assert(property, { seed: 31, numRuns: 8 });
});

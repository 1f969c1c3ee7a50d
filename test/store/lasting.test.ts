import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readBackup } from "../../src/cli/operator/restore.js";
import { packageFile } from "../../src/package-files.js";
import { listBackups } from "../../src/store/backups.js";
import { savedTable } from "../../src/world/fields.js";
import { loadAreas } from "../support/areas.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { folderOf, YARD } from "../support/world.js";
import { openSaved, query, snapshot } from "./saved.js";

function yard() {
  const [areas, data] = [folderOf(), folderOf()];
  cpSync(YARD, areas, { recursive: true });
  const file = join(areas, "yard.yaml");
  const edit = (from, to) => {
    expect(readFileSync(file, "utf8")).toMatch(from);
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  };
  let running = null;
  const restart = async (options) => {
    await running?.engine.stop();
    running = await openSaved(areas, data, options);
    return running;
  };
  return { areas, data, edit, restart };
}

const removeLane = (edit) => {
  edit(", out: lane", "");
  edit(/ {2}lane:\n(?: {4}.*\n)+/, "");
};

test("a coin in a pouch in a sack, lids, locks and a game all come back", async () => {
  const { restart } = yard();
  const first = await restart();
  const ada = await first.play("ada");
  await ada.send("n", "get satchel", "get key", "unlock safe", "open safe", "open hatch", "close purse");
  await ada.send("s", "e", "play board against me", "play c:1:1", "play c:0:0");
  const [carried, before] = [await ada.send("i"), snapshot(first.world)];

  const second = await restart();
  expect(snapshot(second.world)).toEqual(before);
  const again = await second.play("ADA");
  expect(again.arrival).toContain("The Den");
  expect(await again.send("i")).toBe(carried);
  expect(await again.send("open purse", "get penny from purse")).toMatch(/You take a penny/);
  expect(await again.send("play c:0:0")).toMatch(/taken/);
  expect(await again.send("undo", "play c:0:0")).not.toMatch(/taken/);
});

test("reading, logging in again and restarting write nothing", async () => {
  const { data, restart } = yard();
  await (await (await restart()).play("ada")).send("n", "s");
  const { play } = await restart();
  const sizes = () =>
    readdirSync(data)
      .map((name) => statSync(join(data, name)))
      .map((s) => [s.size, s.mtimeMs]);
  const before = sizes();
  await (await play("ada")).send(
    "look",
    "look quilt.barn",
    "i",
    "who",
    "help",
    "say hello",
    "get moon",
    "quit",
  );
  expect(sizes()).toEqual(before);
  expect(readdirSync(data)).toEqual(["lock", "world.db"]);
});

test("records keep odd keys and values, and can be removed", async () => {
  const { restart } = yard();
  const table = savedTable("odd");
  const rows = [
    ["__proto__", JSON.parse('{"__proto__":1}')],
    ["'; DROP TABLE records; --", "\0\ud800 é"],
    ["", null],
    ["007", 0],
  ];
  const { engine, world } = await restart();
  await engine.turn(() => [...rows, ["gone", 1]].map(([key, value]) => world.records.set(table, key, value)));
  await engine.turn(() => world.records.set(table, "gone", undefined));
  expect([...(await restart()).world.records.all(table)]).toEqual(rows);
});

test.each([YARD, packageFile("areas")])(
  "definitions read back just as they were loaded: %#",
  async (areas) => {
    const data = folderOf();
    await (await openSaved(areas, data)).engine.stop();
    const { definitions } = (await openSaved(areas, data)).world;
    const read = { ...definitions, blueprints: new Map(definitions.blueprints) };
    expect(read).toStrictEqual(loadAreas(areas).definitions);
  },
);

test("an edit appears once, follows untouched state, keeps a renamed key and loses nothing carried", async () => {
  const { data, edit, restart } = yard();
  await (await (await restart()).play("ada")).send("get pear", "n", "get key", "get knife");
  edit("contents: [pear, basket]", "contents: [pear, basket, opal]");
  edit("container: { open: false }, contents: [opal]", "container: { open: true }");
  edit("  pear:\n", "  quince:\n    was: pear\n");
  edit("[pear, basket", "[quince, basket");
  edit(/ {2}knife: .*\n/, "");
  edit("        knife,\n", "");
  await restart();
  const { world, play } = await restart();
  const ada = await play("ada");
  expect([...ada.entity.contents].map(({ blueprint }) => blueprint.path)).toEqual([
    "/yard/quince",
    "/yard/key",
    "/yard/knife",
  ]);
  expect(["opal", "quince", "pear"].map((key) => world.instances(`/yard/${key}`).size)).toEqual([1, 1, 0]);
  expect(ada.arrival).toContain("a crate (open)");
  expect(query(data, "SELECT count(*) - count(DISTINCT body) FROM versions")).toEqual([[0]]);
  expect(listBackups(data)).toEqual([]);
});

test("what a rule has yet to give still comes after its key is renamed", async () => {
  const bakery = (key, was = "") => `rooms: { shop: { contents: [oven] } }
things:
  oven: { name: an oven, rules: { on: use, do: [{ wait: 1m }, { clone: ${key} }] } }
  ${key}: { name: a cake, ${was} }`;
  const [areas, data] = [folderOf({ "bakery.yaml": bakery("cake") }), folderOf()];
  const first = await openSaved(areas, data);
  await (await first.play("ada")).send("use oven");
  await first.engine.stop();
  writeFileSync(join(areas, "bakery.yaml"), bakery("gateau", "was: cake"));
  const { play, clock, world } = await openSaved(areas, data);
  const ada = await play("ada");
  await clock.advance(60_000);
  await ada.send("look");
  expect(world.instances("/bakery/gateau").size).toBe(1);
});

test("a player whose room is gone wakes at the start, told why, and the backup has the old files", async () => {
  const { data, edit, restart } = yard();
  await (await (await restart()).play("ada")).send("get pear", "out");
  removeLane(edit);
  const ada = await (await restart()).play("ada");
  expect(ada.arrival).toMatch(/The Lane, no longer exists[\s\S]*A Porch/);
  expect(await ada.send("i")).toContain("a pear");
  const [backup, ...others] = listBackups(data);
  expect([backup.endsWith("before-rooms-removed.db"), others]).toEqual([true, []]);
  expect(readBackup(backup).get("yard.yaml").toString()).toContain("The Lane");
  expect((await (await restart()).play("ada")).arrival).not.toContain("no longer exists");
});

test("a reload that removes a room makes a backup first", async () => {
  const { data, edit, restart } = yard();
  const ada = await (await restart()).play("ada", true);
  edit("Ruts run both ways.", "Mud.");
  await ada.send("reload");
  removeLane(edit);
  await ada.send("reload");
  expect(listBackups(data).map((file) => readBackup(file).get("yard.yaml").includes("Mud."))).toEqual([true]);
});

test("files that are put back after a reload are merged again, and stale clones catch up", async () => {
  const { data, edit, restart } = yard();
  const ada = await (await restart()).play("ada", true);
  const versions = () => query(data, "SELECT count(*) FROM versions")[0][0];
  const before = versions();
  edit("Ruts run both ways.", "Mud.");
  edit("Woven willow.", "Wire.");
  await ada.send("reload");
  expect(versions()).toBe(before + 2);
  expect(await ada.send("look basket")).toContain("Woven willow.");
  edit("Mud.", "Ruts run both ways.");
  expect(await (await (await restart()).play("ada")).send("look basket")).toContain("Wire.");
  expect(await (await (await restart()).play("ada")).send("out")).toContain("Ruts run both ways.");
});

test("files with errors leave the last good definitions running, loudly", async () => {
  expectLoggedError(/AREA FILES HAVE ERRORS/);
  const { edit, restart } = yard();
  await (await (await restart()).play("ada")).send("get pear");
  edit("north: shed", "north: shde");
  const { play, logged } = await restart();
  expect(logged.join()).toMatch(/WARNING.*last good[\s\S]*yard\.yaml:8/);
  const ada = await play("ada", true);
  expect(ada.arrival).toContain("last good definitions");
  expect(await ada.send("n")).toContain("The Shed");
  edit("north: shde", "north: shed");
  expect((await restart()).logged).toEqual([]);
});

test("files with errors and nothing saved are refused", async () => {
  const { edit, restart } = yard();
  edit("north: shed", "north: shde");
  await expect(restart()).rejects.toThrow(/have errors[\s\S]*yard\.yaml:8/);
  edit("north: shde", "north: shed");
  expect((await restart()).world.startRoom.name).toBe("A Porch");
});

test("another world's areas are refused unless adopted", async () => {
  const { areas, data, restart } = yard();
  const first = await restart();
  await (await first.play("ada")).send("get pear");
  await first.engine.stop();
  const before = readFileSync(join(data, "world.db"));
  const other = folderOf({
    "moon.yaml": "title: Moon\nstart: dust\nrooms:\n  dust: { title: Dust, description: Grey. }",
  });
  await expect(openSaved(other, data)).rejects.toThrow(
    `another world's: the one saved in ${data} came from ${areas}`,
  );
  expect(readFileSync(join(data, "world.db")).equals(before)).toBe(true);
  const ada = await (await openSaved(other, data, { adoptAreas: true })).play("ada");
  expect([ada.entity.env.name, await ada.send("i")]).toEqual(["Dust", expect.stringContaining("a pear")]);
});

test("another spelling of an account's name is still taken after a restart, but not of a guest who has gone", async () => {
  const { restart } = yard();
  await (await restart()).login("create straße hunter22");
  const { login, engine } = await restart();
  expect((await login("guest strasse")).arrival).toContain("taken");
  const guest = await login("guest weiß");
  expect((await login("guest weiss")).arrival).toContain("taken");
  await guest.send("quit");
  await engine.settled();
  expect((await login("guest weiss")).arrival).toContain("A Porch");
});

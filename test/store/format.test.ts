import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readBackup } from "../../src/cli/operator/restore.js";
import { listBackups } from "../../src/store/backups.js";
import { FORMAT_VERSION, MIGRATIONS } from "../../src/store/format.js";
import { loadWorld } from "../../src/store/load.js";
import { run, startServer } from "../support/server.js";
import { folderOf, YARD } from "../support/world.js";
import { openSaved, query, sql } from "./saved.js";

const FORMATS = fileURLToPath(new URL("formats", import.meta.url));

/** A data folder and an areas folder made from one version's fixture, which holds its own area files. */
function unpack(version = FORMAT_VERSION) {
  const [areas, data] = [folderOf(), folderOf()];
  const file = join(data, "world.db");
  copyFileSync(join(FORMATS, `v${version}.db`), file);
  for (const [name, bytes] of readBackup(file)) {
    mkdirSync(dirname(join(areas, name)), { recursive: true });
    writeFileSync(join(areas, name), bytes);
  }
  return { areas, data, file };
}

test("every version of the format has a fixture", () => {
  expect(readdirSync(FORMATS).filter((name) => name.endsWith(".db"))).toEqual(
    MIGRATIONS.map((_, n) => `v${n + 1}.db`),
  );
});

test("the world saved in version 1 opens whole", async () => {
  const { areas, data } = unpack(1);
  const { world, login, logged } = await openSaved(areas, data);
  expect(logged.filter((message) => /damaged|WARNING|edited/.test(message))).toEqual([]);
  const places = [...world.entities()].map(
    (entity) => `${entity.path} in ${(entity.env ?? entity.parkedIn)?.path ?? "nothing"}`,
  );
  expect(places.sort()).toEqual(readFileSync(join(FORMATS, "v1.txt"), "utf8").trim().split(/\r?\n/));

  const ada = await login("connect ada first password");
  expect(ada.arrival).toContain("The Den");
  expect(await ada.send("bans")).toContain("mallory, by Ada");
  expect(await ada.send("scores")).toMatch(/Ada/);
  expect(await ada.send("look satchel")).toContain("a purse (closed)");
  expect(await ada.send("alias")).toContain("peek");
  const bob = await login("connect bob second password");
  expect(await bob.send("mail")).toContain("Ada");
  expect(await bob.send("i")).toContain("a pear");
  expect(await ada.send("play c:0:0")).toMatch(/taken/);
  expect(await ada.send("play c:2:2")).not.toMatch(/taken|not your turn/);
  expect(await ada.send("look board.history")).toMatch(/c:1:1[\s\S]*c:0:0[\s\S]*c:2:2/);
  expect(await bob.send("w", "n", "look safe")).toContain("a deed");
  expect(await bob.send("d")).toContain("The Cellar");
});

test("the flags, secrets, waits and resets saved in version 1 carry on", async () => {
  const { areas, data } = unpack(1);
  const [[resetAt]] = query(data, "SELECT value FROM records WHERE kind = 'resets' AND key = '/zoo'");
  const { world, engine, clock, play } = await openSaved(areas, data);
  const runUntil = (minutes) =>
    clock.advance(Number(resetAt) + minutes * 60_000 - clock.now(), () => engine.settled());
  await runUntil(0);
  const [ada, bob] = [await play("ada"), await play("bob", true)];
  expect(await ada.send("progress ada")).toMatch(/found-burrow[\s\S]*rank.*keeper[\s\S]*aviary.*down/);
  expect(await ada.send("progress world")).toContain("gong-struck");
  await bob.send("goto /zoo/aviary");
  expect(await bob.send("progress bob")).not.toContain("found-burrow");
  await ada.send("goto /zoo/aviary");
  expect(await ada.send("i")).toContain("a feather");

  await runUntil(29);
  expect(ada.heard()).not.toContain("echo");
  await runUntil(31);
  expect(ada.heard()).toContain("The echo of stroke 2 comes back.");
  expect(world.find("/zoo/cage").isClosed).toBe(false);
  await runUntil(121);
  expect(world.find("/zoo/cage").isClosed).toBe(true);
  expect(query(data, "SELECT value - 0 FROM records WHERE kind = 'resets'")).toEqual([
    [Number(resetAt) + 7_200_000],
  ]);
});

describe("a migration", () => {
  const renaming = (database) => database.exec("UPDATE records SET key = 'eve' WHERE kind = 'bans'");

  test("runs once, after a backup of the old version", () => {
    const { data } = unpack();
    const news = [];
    for (const _ of [1, 2]) {
      const { records } = loadWorld(data, (line) => news.push(line), [...MIGRATIONS, renaming]).world;
      expect(records.filter(({ table }) => table === "bans").map(({ key }) => key)).toEqual(["eve"]);
    }
    expect(listBackups(data)).toEqual([expect.stringContaining("before-migration")]);
    expect(news).toEqual([expect.stringContaining(listBackups(data)[0])]);
    expect(readBackup(listBackups(data)[0]).has("yard.yaml")).toBe(true);
  });

  test("that fails leaves the old version", () => {
    const { data, file } = unpack();
    const before = readFileSync(file);
    const failing = (database) => database.exec("SELECT * FROM nowhere");
    expect(() => loadWorld(data, () => {}, [...MIGRATIONS, renaming, failing])).toThrow(/is as it was/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

const rewrite = (change) => (_, file) => writeFileSync(file, change(readFileSync(file)));
const alter = (text) => (data) => sql(data, text);

test.each([
  ["is newer", alter(`PRAGMA user_version = ${FORMAT_VERSION + 1}`), /newer ospec-mud/],
  ["is another program's", alter("PRAGMA application_id = 7"), /not a world saved by/],
  ["is empty", rewrite(() => ""), /damaged \(it is empty/],
  ["is text", rewrite(() => "title: not a database"), /damaged/],
  ["is cut short", rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
  ["has pages overwritten", rewrite((bytes) => bytes.fill(0xa5, 8192, 20_000)), /damaged/],
  ["has a letter changed", alter("UPDATE versions SET body = replace(body, 'Cold', 'Bold')"), /damaged/],
  ["has a ruined log", (_, file) => writeFileSync(`${file}-wal`, "ruined"), /damaged/],
  ["has lost a table", alter("DROP TABLE entities"), /damaged/],
  ["has lost a blueprint", alter("DELETE FROM versions WHERE body LIKE '%Woven%'"), /damaged/],
  ["has lost a holder", alter("UPDATE entities SET holder = 9999 WHERE id = 2"), /damaged/],
  ["has a thing inside itself", alter("UPDATE entities SET holder = id WHERE id = 2"), /damaged/],
])("a file that %s is refused, untouched", async (_, spoil, message) => {
  const { areas, data, file } = unpack();
  spoil(data, file);
  const before = readFileSync(file);
  await expect(openSaved(areas, data).then(() => "opened")).rejects.toThrow(message);
  await expect(openSaved(areas, data).then(() => "opened")).rejects.toThrow(message);
  expect(readFileSync(file).equals(before)).toBe(true);
});

describe("a copy of a folder", () => {
  const contentsOf = (data) => readdirSync(data).map((name) => [name, readFileSync(join(data, name), "hex")]);
  const change = (data, name, spoil) =>
    writeFileSync(join(data, name), spoil(readFileSync(join(data, name))));
  const junk = (bytes) => Buffer.alloc(bytes.length || 100, 0xa5);
  async function leftBy(signal) {
    const data = folderOf();
    const server = await startServer(["--areas", YARD, "--data", data]);
    await (await server.login("create ada hunter22")).send("get pear");
    await server.stop(signal);
    return () => {
      const copy = folderOf();
      cpSync(data, copy, { recursive: true });
      return copy;
    };
  }

  test.each(["SIGKILL", "SIGTERM"])(
    "left by %s and damaged all over is refused, with no file changed or added",
    async (signal) => {
      const copy = await leftBy(signal);
      for (const spoil of [junk, (bytes) => bytes.subarray(0, bytes.length / 2)]) {
        const data = copy();
        for (const name of readdirSync(data)) change(data, name, spoil);
        const before = contentsOf(data);
        await expect(openSaved(YARD, data).then(() => "opened")).rejects.toThrow(/damaged/);
        expect(contentsOf(data)).toEqual(before);
      }
    },
  );

  test("left by a crash opens whole, whatever became of the files that hold none of the world", async () => {
    const copy = await leftBy("SIGKILL");
    const spoilers = [
      (data, name) => change(data, name, junk),
      (data, name) => change(data, name, () => ""),
      (data, name) => rmSync(join(data, name)),
    ];
    for (const spoil of spoilers) {
      const data = copy();
      for (const name of ["lock", "running.json", "world.db-shm"]) spoil(data, name);
      const ada = await (await openSaved(YARD, data)).play("ada");
      expect(await ada.send("i")).toContain("a pear");
      expect(await ada.send("drop pear")).toContain("You drop");
    }
  });

  test("whose log was cut short is refused, unless a power cut may have done it", async () => {
    const copy = await leftBy("SIGKILL");
    const spoilers = [
      (data) => change(data, "world.db-wal", (bytes) => bytes.subarray(0, -1)),
      (data) => change(data, "world.db-wal", () => ""),
    ];
    for (const spoil of spoilers) {
      const data = copy();
      spoil(data);
      await expect(openSaved(YARD, data).then(() => "opened")).rejects.toThrow(/lost the latest commits/);
      utimesSync(join(data, "world.db-shm"), 1, 1);
      expect(await (await (await openSaved(YARD, data)).play("bob")).send("get pear")).toContain("You take");
    }
  });

  test("left by a crash just as its log was begun opens", async () => {
    const data = (await leftBy("SIGKILL"))();
    change(data, "world.db-wal", (bytes) => bytes.subarray(0, 32));
    change(data, "world.db-shm", (bytes) => bytes.fill(0));
    expect(await (await (await openSaved(YARD, data)).play("bob")).send("get pear")).toContain("You take");
  });
});

test("a log without its file is not mistaken for a new world", async () => {
  const { data, file } = unpack();
  rmSync(file);
  writeFileSync(`${file}-wal`, "left behind");
  await expect(openSaved(YARD, data)).rejects.toThrow(/missing/);
});

const BOB = "(SELECT id FROM characters WHERE path = '/players/bob')";

test.each([
  ["fields", `UPDATE characters SET fields = '{"oops' WHERE id = ${BOB}`],
  ["blueprint", `UPDATE characters SET blueprint = 'null' WHERE id = ${BOB}`],
  ["pear", `UPDATE entities SET fields = '[' WHERE holder = ${BOB}`],
  ["account", "UPDATE records SET value = '{' WHERE kind = 'accounts' AND key = 'bob'"],
])("damage to a character's %s fails that login alone, and stays until it is repaired", async (_, damage) => {
  const { areas, data } = unpack();
  sql(data, damage);
  const rows = () =>
    [`characters WHERE id = ${BOB}`, `entities WHERE holder = ${BOB}`, "records WHERE kind = 'accounts'"].map(
      (which) => query(data, `SELECT * FROM ${which}`),
    );
  const before = rows();
  const { engine, login, play, logged } = await openSaved(areas, data);
  expect(logged.join()).toMatch(/bob.*damaged/);
  expect((await login("connect bob second password")).arrival).toContain("damaged");
  for (const line of ["guest bob", "create bob password"])
    expect((await login(line)).arrival).toMatch(/taken|damaged/);
  expect(await (await play("ada")).send("w", "get basket")).toContain("You take");
  await engine.stop();
  expect(rows()).toEqual(before);

  expect((await run(["account", "repair", "bob", "--data", data])).stdout).toContain("Bob is repaired");
  const repaired = await openSaved(areas, data);
  expect(await (await repaired.play("bob")).send("i")).toContain("a pear");
  expect(repaired.logged.join()).not.toContain("damaged");
});

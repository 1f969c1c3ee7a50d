import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readBackup } from "../../src/cli/operator/restore.js";
import { backUp } from "../../src/store/backups.js";
import { addressOf } from "../../src/store/sqlite.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { run, startServer } from "../support/server.js";
import { folderOf, YARD } from "../support/world.js";
import { openSaved } from "./saved.js";

const HALL = { "lab.yaml": "rooms: { hall: { title: Hall } }" };
const SOCIALS = {
  "socials.json": '{ "zoom": { "alone": "{actor} {zoom|zooms}.", "at": "{actor} {zoom|zooms}." } }',
};

test("a backup holds the whole areas folder and the packages that modules import, but no world or log", async () => {
  const held = {
    ...HALL,
    ...SOCIALS,
    "modules/dice.js": 'import "../lib/roll.js"; import "../../far.js";',
    "modules/.seed": "7",
    "lib/roll.ts": 'import "d6/roll";',
    "tables/loot.csv": "sword,1",
    "node_modules/d6/package.json": '{ "dependencies": { "rng": "1" } }',
    "node_modules/rng/index.js": "",
  };
  const unheld = { ".git/HEAD": "", "mud.log": "", "node_modules/unused/index.js": "", "film.mp4": "" };
  const areas = folderOf({ ...held, ...unheld, "ospec-mud.config.yaml": "port: 4001" });
  truncateSync(join(areas, "film.mp4"), 33 * 2 ** 20);
  symlinkSync(folderOf({ "words.txt": "xyzzy" }), join(areas, "modules/shared"));
  symlinkSync(areas, join(areas, "lib/loop"));
  const data = join(areas, "data");
  // The module only names what it imports, and cannot run.
  expectLoggedError(/The module dice did not load/);
  await openSaved(areas, data);
  await run(["backup", join(areas, "earlier.bak"), "--data", data]);
  const { stdout, stderr } = await run(["backup", "--data", data]);
  expect(stderr).toMatch(/^Not in the backup: film\.mp4 \(over 32 MB\)\.\n.*far\.js.*outside.*\n$/);
  const expected = { ...held, "modules/shared/words.txt": "xyzzy" };
  for (const file of [stdout.trim(), backUp(data, "before-rooms-removed")])
    expect([...readBackup(file).keys()].sort()).toEqual(Object.keys(expected).sort());
  const copy = folderOf();
  await run(["restore", stdout.trim(), "--areas", copy, "--data", folderOf()]);
  for (const [name, text] of Object.entries(expected))
    expect(readFileSync(join(copy, name), "utf8")).toBe(text);
});

test("an automatic backup has a file that changed while no area did", async () => {
  const [areas, data] = [folderOf(HALL), folderOf()];
  await (await openSaved(areas, data)).engine.stop();
  writeFileSync(join(areas, "socials.json"), "{}");
  await openSaved(areas, data);
  expect(String(readBackup(backUp(data, "before-rooms-removed")).get("socials.json"))).toBe("{}");
});

test("a restore removes later socials, unless the backup is too early to have held any, and never notes", async () => {
  const [areas, data] = [folderOf(HALL), folderOf()];
  await (await openSaved(areas, data)).engine.stop();
  const backup = backUp(data, "manual");
  for (const name of ["socials.json", "notes.txt"]) writeFileSync(join(areas, name), "{}");
  const restore = (file) => run(["restore", file, "--areas", areas, "--data", data]);
  const early = join(folderOf(), "v1.db");
  writeFileSync(early, readFileSync(fileURLToPath(new URL("formats/v1.db", import.meta.url))));
  await restore(early);
  expect(readdirSync(areas)).toEqual(expect.arrayContaining(["notes.txt", "socials.json", "yard.yaml"]));
  await restore(backup);
  expect(readdirSync(areas).filter((name) => name.includes("."))).toEqual(["lab.yaml", "notes.txt"]);
});

// Root writes anywhere unless it gives up the capability.
const prefix = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

test.skipIf(prefix.length && spawnSync("setpriv", [...prefix.slice(1), "true"]).status !== 0).each([
  ["SIGTERM", "world.db-shm"],
  ["SIGKILL", "world.db-shm"],
  ["SIGKILL", "running.json"],
])("a read-only data folder is backed up whole, after %s and without its %s", async (signal, missing) => {
  const data = folderOf();
  const server = await startServer(["--areas", YARD, "--data", data, "--stop-warning", "0"]);
  await (await server.login("create ada hunter22")).send("get pear");
  await server.stop(signal);
  rmSync(join(data, missing), { force: true });
  const names = readdirSync(data);
  for (const name of names) chmodSync(join(data, name), 0o400);
  chmodSync(data, 0o500);
  onTestFinished(() => existsSync(data) && chmodSync(data, 0o700));
  expect((await run(["backup", "--data", data], { prefix })).stderr).toContain("Name a file elsewhere");
  const copy = folderOf();
  expect(await run(["backup", join(copy, "world.db"), "--data", data], { prefix })).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect(readdirSync(data)).toEqual(names);
  const ada = await (await openSaved(YARD, copy)).login("connect ada hunter22");
  expect(await ada.send("i")).toContain("a pear");
});

test("an address for SQLite has no host, and a folder's name may hold anything", async () => {
  expect(addressOf("\\\\nas\\share\\a#1.db", "ro", win32)).toBe("file:////nas/share/a%231.db?mode=ro");
  expect(addressOf("C:\\mud\\world.db", "rw", win32)).toBe("file:///C:/mud/world.db?mode=rw");
  const data = join(folderOf(), "é 100%25 ?#'&");
  await openSaved(folderOf(HALL), data);
  expect(readBackup(backUp(data, "manual")).has("lab.yaml")).toBe(true);
});

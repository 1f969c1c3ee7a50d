import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { replaceFiles } from "../../src/host/building/edit/write.js";
import { makeWhole, sweepParts } from "../../src/store/parts.js";
import { loadAreas } from "../support/areas.js";
import { nodeOptions, run } from "../support/server.js";
import { folderOf } from "../support/world.js";
import { openSaved } from "./saved.js";

const PRELOAD = fileURLToPath(new URL("kill-at.cjs", import.meta.url));
const FILES = {
  "a.yaml": "start: hall\nrooms:\n  hall:\n    title: Hall\n",
  "u.yaml": "rooms:\n  pit:\n    title: Pit\n",
};
const DIG = "dig --door north /u/cellar The Cellar";

const contents = (dir) =>
  Object.fromEntries(readdirSync(dir).map((name) => [name, readFileSync(join(dir, name), "utf8")]));

async function killedAt(when, args, { areas, data }, input) {
  const env = {
    ...process.env,
    KILL_AT: when,
    NODE_OPTIONS: nodeOptions(`--require ${JSON.stringify(PRELOAD)}`),
  };
  expect(await run([...args, "--areas", areas, "--data", data], { env, input })).toMatchObject({
    code: null,
  });
}

async function cutEdit(when) {
  const place = { areas: folderOf(FILES), data: folderOf() };
  await killedAt(when, ["play", "--builder"], place, DIG);
  return place;
}

async function digged() {
  const areas = folderOf(FILES);
  await (await (await openSaved(areas, folderOf())).play("ada", true)).send(DIG);
  return contents(areas);
}

test.each([
  ["1 unfinished", false],
  ["1 yaml$", false],
  ["2 yaml$", true],
])(
  "an edit killed at rename %s is all or nothing, to a check and to the next start",
  async (when, stands) => {
    const { areas, data } = await cutEdit(when);
    const left = contents(areas);
    expect(loadAreas(areas).definitions.blueprints.has("/u/cellar")).toBe(stands);
    expect(contents(areas)).toEqual(left);
    const { world } = await openSaved(areas, data);
    expect(world.definitions.blueprints.has("/u/cellar")).toBe(stands);
    expect(contents(areas)).toEqual(stands ? await digged() : FILES);
  },
);

test("a file changed by hand after the crash is kept, and the other follows it", async () => {
  const [left, edited] = [contents((await cutEdit("2 yaml$")).areas), await digged()];
  const [swapped, pending] = left["a.yaml"] === FILES["a.yaml"] ? ["u.yaml", "a.yaml"] : ["a.yaml", "u.yaml"];
  for (const file of [swapped, pending])
    for (const version of [FILES, edited]) {
      const byHand = { [file]: `${version[file]}# by hand\n` };
      const areas = folderOf({ ...left, ...byHand });
      await openSaved(areas, folderOf());
      expect(contents(areas)).toEqual({ ...version, ...byHand });
    }
});

test("a reload settles another process's edit, and building goes on", async () => {
  const areas = folderOf(FILES);
  const ada = await (await openSaved(areas, folderOf())).play("ada", true);
  await killedAt("2 yaml$", ["play", "--builder"], { areas, data: folderOf() }, DIG);
  await ada.send("reload");
  expect(contents(areas)).toMatchObject(await digged());
  expect(await ada.send("dig --door south /u/attic The Attic")).toContain("Saved in");
});

test("an edit of which one file has changed replaces none", () => {
  const areas = folderOf(FILES);
  const changes = Object.entries(FILES).map(([file, text]) => ({
    file,
    before: Buffer.from(text),
    after: Buffer.from("# new"),
  }));
  appendFileSync(join(areas, "u.yaml"), "# by hand");
  const before = contents(areas);
  expect(() => replaceFiles(areas, changes)).toThrow("u.yaml has just changed");
  expect(contents(areas)).toEqual(before);
});

test.each([
  ["1 restoring", false],
  ["2 yaml$", true],
  ["1 world.db$", true],
])("a restore killed at rename %s is all or nothing", async (when, stands) => {
  const place = { areas: folderOf(FILES), data: folderOf() };
  const { areas, data } = place;
  await (await openSaved(areas, data)).engine.stop();
  const backup = (await run(["backup", "--data", data])).stdout.trim();
  const later = await openSaved(areas, data);
  await (await later.play("ada", true)).send(DIG);
  await later.engine.stop();
  const edited = contents(areas);
  await killedAt(when, ["restore", backup], place);
  const { world, logged } = await openSaved(areas, data);
  expect(contents(areas)).toEqual(stands ? FILES : edited);
  expect(world.definitions.blueprints.has("/u/cellar")).toBe(!stands);
  expect(logged.join()).not.toContain("have been edited");
  expect(readdirSync(data).join()).not.toMatch(/part|tmp|restor/);
});

test("what a killed backup left is swept up, but not others' files, nor a backup under way", async () => {
  const place = { areas: folderOf({ ...FILES, ".notes.tmp": "mine" }), data: folderOf() };
  const [backups, elsewhere] = [join(place.data, "backups"), folderOf({ "download.db.part": "" })];
  await (await openSaved(place.areas, place.data)).engine.stop();
  mkdirSync(backups);
  await killedAt("1 db$", ["backup"], place);
  await killedAt("1 bak$", ["backup", join(elsewhere, "one.bak")], place);
  writeFileSync(join(backups, "old.db.part"), "");
  await openSaved(place.areas, place.data);
  await run(["backup", join(elsewhere, "two.bak"), "--data", place.data]);
  expect([readdirSync(backups), readdirSync(elsewhere)]).toEqual([[], ["download.db.part", "two.bak"]]);
  expect(existsSync(join(place.areas, ".notes.tmp"))).toBe(true);
  makeWhole(join(backups, "live.db"), () => sweepParts(backups));
  expect(readdirSync(backups)).toEqual(["live.db"]);
});

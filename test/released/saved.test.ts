import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "./folder.js";
import { runProgram, savedForms } from "./inspect.mjs";

/** Saved by release b251d7e from the area files in `world`, which use every key that it had. */
const SAVED = "test/released/world.db";

function setUp() {
  const folder = temporaryFolder();
  const areas = join(folder, "areas");
  const file = join(folder, "data/world.db");
  cpSync("test/released/world", areas, { recursive: true });
  const flags = ["--areas", areas, "--data", join(folder, "data"), "--log-level", "info"];
  const play = (...lines) =>
    runProgram(".", ["play", "--strict", "--builder", "--name", "ada", ...flags], lines);
  return { areas, file, play };
}

function releasedForms() {
  const copy = join(temporaryFolder(), "world.db");
  cpSync(SAVED, copy);
  return savedForms(copy);
}

test("every blueprint and area is saved byte for byte as the release saved it", () => {
  const { file, play } = setUp();
  play("look");
  const today = savedForms(file);
  const released = releasedForms();
  expect(Object.keys(today.blueprints)).toEqual(Object.keys(released.blueprints));
  for (const [path, body] of Object.entries(released.blueprints))
    expect.soft(today.blueprints[path], path).toBe(body);
  // The release dropped an area's own `extra`, which comes last.
  const areas = Object.entries(today.areas).map(([path, body]) => [path, body.replace(/,"extra":.*/, "}")]);
  expect(Object.fromEntries(areas)).toEqual(released.areas);
  expect(today.hashes).toEqual(released.hashes);
});

test("a world saved by the release opens with nothing changed and no clone stale", () => {
  const { areas, file, play } = setUp();
  cpSync(SAVED, file);
  // Files that look untouched are not read again, and would prove nothing.
  appendFileSync(join(areas, "house.yaml"), "# Read again.\n");
  const { stdout, stderr } = play("reload", "inventory", "progress ada");
  expect(stderr).not.toMatch(/edited|damaged|WARNING/);
  expect(stdout).toMatch(/No room or thing differs.*a hat \(worn\).*a purse.*found-hatch/s);
  expect(savedForms(file)).toMatchObject({ stale: [], hashes: releasedForms().hashes });
});

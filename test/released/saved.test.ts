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

test("every blueprint and area is saved with the data that the release saved", () => {
  const { file, play } = setUp();
  play("look");
  const today = savedForms(file);
  const released = releasedForms();
  expect(Object.keys(today.blueprints)).toEqual(Object.keys(released.blueprints));
  for (const [path, body] of Object.entries(released.blueprints))
    expect.soft(JSON.parse(today.blueprints[path]), path).toEqual(JSON.parse(body));
  expect(Object.keys(today.areas)).toEqual(Object.keys(released.areas));
  for (const [path, body] of Object.entries(released.areas)) {
    // The release dropped an area's own `extra`.
    const { extra: _, ...area } = JSON.parse(today.areas[path]);
    expect.soft(area, path).toEqual(JSON.parse(body));
  }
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

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../../../../src/engine/random.js";
import { openWorld } from "../../../support/world.js";
import { search } from "./cycle-search.js";
import { generateWorld, SOURCES } from "./cycle-worlds.js";

// The generated world has the key `money`.
const RULESET = readFileSync("areas/ruleset.yaml", "utf8").replace(/^money:.*$/m, "");
const ALWAYS_DAY = "clock: { dawn: 0, dusk: 24, skies: { clear: Clear. } }";
/** Set CYCLE_WORLDS for a longer search. */
const WORLDS = Number(process.env.CYCLE_WORLDS ?? 3);
const TRIES = 36;

/** The low limit on copies only saves time, since the search repeats a round for as long as it gains. */
const open = (files) =>
  openWorld({ ...files, "ruleset.yaml": RULESET, "day.yaml": ALWAYS_DAY }, { limits: { copiesEach: 2 } });

const cases = Object.keys(SOURCES).flatMap((source, index) =>
  Array.from({ length: WORLDS }, (_, round) => [source, 1000 * index + round]),
);

test.each(cases)("no cycle pays in a world with the source %s (seed %i)", async (source, seed) => {
  const random = seededRandom(seed);
  // A cellar doubles the time that a world takes, so one in three has it.
  const files = generateWorld(random, source, seed % 3 === 0);
  const opened = open(files);
  expect(await search(opened, random, TRIES), files["town.yaml"]).toEqual([]);
  expect(opened.errors).toEqual([]);
});

test("the search finds a cycle that a world's own rule makes", async () => {
  const town = JSON.parse(generateWorld(seededRandom(1), "placed")["town.yaml"]);
  town.things.mint = { name: "a mint", fixed: true, rules: [{ on: "use", do: { clone: "sack" } }] };
  town.rooms.market.contents.push("mint");
  const found = await search(open({ "town.yaml": JSON.stringify(town) }), seededRandom(1), TRIES);
  expect(found).toEqual([expect.stringContaining("pull mint")]);
});

import { readFileSync } from "node:fs";
import { testGame } from "ospec-mud";
import { expect, test } from "vitest";
import { showdown } from "../../../examples/modules/showdown.js";
import { packageFile } from "../../../src/package-files.js";

test("the manual shows the board game example as it is shipped", () => {
  const read = (path) => readFileSync(packageFile(path), "utf8");
  expect(read("docs/extend/adding-a-game.md")).toContain(read("examples/modules/domineering.ts"));
});

test("the manual's card game passes the test that it shows", () => {
  expect(testGame(showdown, { games: 20, seed: 1 })).toEqual({ games: 60, moves: 20 * 3 * (2 + 3 + 4) });
});

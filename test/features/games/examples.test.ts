import { readFileSync } from "node:fs";
import { testGame } from "ospec-mud";
import { expect, test } from "vitest";
import { showdown } from "../../../examples/modules/showdown.js";
import { packageFile } from "../../../src/package-files.js";

// The page's transcripts are played against its own copies.
test.each(["domineering", "centre", "showdown"])(
  "the manual shows the %s example as it is shipped",
  (name) => {
    const read = (path) => readFileSync(packageFile(path), "utf8");
    expect(read("docs/extend/adding-a-game.md")).toContain(read(`examples/modules/${name}.ts`));
  },
);

test("the manual's card game passes the test that it shows", () => {
  expect(testGame(showdown, { games: 20, seed: 1 })).toEqual({ games: 60, moves: 20 * 3 * (2 + 3 + 4) });
});

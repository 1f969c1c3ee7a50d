import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../../src/package-files.js";

// The page's transcripts are played against its own copies.
test.each(["domineering", "centre", "showdown"])(
  "the manual shows the %s example as it is shipped",
  (name) => {
    const read = (path) => readFileSync(packageFile(path), "utf8");
    expect(read("docs/adding-a-game.md")).toContain(read(`examples/modules/${name}.ts`));
  },
);

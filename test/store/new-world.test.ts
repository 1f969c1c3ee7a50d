import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { worldFile } from "../../src/store/data-folder.js";
import { claimFolder } from "../../src/store/new-world.js";
import { folderOf } from "../support/world.js";

test("a discarded world goes before the lock does, and a later holder's world is left alone", () => {
  const data = folderOf();
  const first = claimFolder(data);
  writeFileSync(worldFile(data), "first");
  first.discard();
  expect(claimFolder(data)).toBeUndefined();
  first.unlock();
  expect(existsSync(worldFile(data))).toBe(false);

  const second = claimFolder(data);
  writeFileSync(worldFile(data), "second");
  second.unlock();
  for (const late of [first, second]) {
    late.discard();
    late.unlock();
  }
  expect(existsSync(worldFile(data))).toBe(true);
});

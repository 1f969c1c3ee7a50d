import { expect, test } from "vitest";
import { referencePages } from "../scripts/reference/index.mjs";
import { Keys } from "../scripts/reference/keys.mjs";
import { idleEngine } from "../src/host/engine.js";

test("the reference is up to date (if not, run `npm run docs`)", async () => {
  for (const [name, text] of Object.entries(referencePages()))
    await expect.soft(text).toMatchFileSnapshot(`../docs/reference/${name}`);
});

test("every key of an area file has a description (if not, add `.describe` where it is declared)", () => {
  const keys = new Keys(idleEngine().world);
  expect(keys.undescribed()).toEqual([]);
  delete keys.parts.thing.properties.weight.description;
  expect(keys.undescribed()).toEqual(["thing.weight"]);
});

import { expect, test } from "vitest";
import { referencePages } from "../scripts/reference/index.mjs";

test("the reference is up to date (if not, run `npm run docs`)", async () => {
  for (const [name, text] of Object.entries(referencePages()))
    await expect.soft(text).toMatchFileSnapshot(`../docs/reference/${name}`);
});

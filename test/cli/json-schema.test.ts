import { expect, test } from "vitest";
import { areaJsonSchema } from "../../src/cli/json-schema.js";
import { builtInExtensions } from "../../src/host/engine.js";

// After changing the format, `npx vitest run test/cli/json-schema -u` writes the file again.
test("the shipped JSON Schema is the loader's", async () => {
  await expect(areaJsonSchema(builtInExtensions())).toMatchFileSnapshot("../../schema/area.schema.json");
});

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { areaJsonSchema } from "../../src/cli/json-schema.js";
import { checkAreas, withModules } from "../../src/host/read-areas.js";
import { runWorld } from "../../src/index.js";
import { openSaved } from "../store/saved.js";
import { folderOf } from "../support/world.js";

const MODULE = `import { defineComponent, defineModule, z } from "ospec-mud";
const fragile = defineComponent({ key: "fragile", on: ["thing"], schema: z.number().min(1) });
export default defineModule({ name: "fragile", setup: (api) => api.component(fragile) });`;
const shop = (value = 2) => `rooms: { shop: { title: Shop, contents: [vase, urn] } }
things:
  vase:
    name: a vase
    fragile: ${value}
  urn: { extends: vase, name: an urn }
`;
const world = (value) => folderOf({ "shop.yaml": shop(value), "modules/fragile.ts": MODULE });
const problemsIn = async (dir, loadsModules = true) =>
  (await checkAreas(dir, loadsModules)).problems.map(
    ({ severity, file, line, message }) => `${file}:${line} ${severity} ${message}`,
  );

test("a module's key loads, is inherited, and is known to set and stat", async () => {
  const mud = await runWorld({ areas: world() });
  onTestFinished(() => mud.close());
  const ada = await mud.join("ada", { role: "builder" });
  expect((await ada.send("stat urn")).text).toContain("fragile: 2");
  expect((await ada.send("set vase fragile 0")).text).toContain('"fragile" must be at least 1.');
  await ada.send("set vase fragile 7");
  expect(mud.world.blueprint("/shop/urn").fragile).toBe(7);
});

test("check loads the modules and places a bad value, unless it is told not to", async () => {
  expect(await problemsIn(world())).toEqual([]);
  expect(await problemsIn(world(0))).toEqual(['shop.yaml:5 error "fragile" must be at least 1.']);
  expect(await problemsIn(world(0), false)).toEqual([
    'shop.yaml:5 warning No loaded module declares the key "fragile", so it is kept but not used.',
  ]);
});

test("a module that does not load is reported by file and line, and its keys are not blamed", async () => {
  const dir = world();
  writeFileSync(join(dir, "modules/fragile.ts"), `${MODULE}\nthrow new Error("oops");`);
  expect(await problemsIn(dir)).toEqual([
    expect.stringMatching(/^modules\/fragile.ts:4 error .*oops/),
    expect.stringContaining("shop.yaml:5 warning"),
  ]);
});

test("a component cannot take one of the engine's own keys", async () => {
  const dir = folderOf({
    "shop.yaml": "rooms: { shop: { title: Shop } }",
    "modules/a.ts": MODULE.replace('key: "fragile"', 'key: "weight"'),
  });
  expect(await problemsIn(dir)).toEqual([expect.stringContaining("is one of the engine's own keys")]);
});

test("the JSON Schema has a module's key", async () => {
  const schema = JSON.parse(await withModules(world(), areaJsonSchema));
  expect(schema.properties.things.additionalProperties.properties.fragile).toMatchObject({ minimum: 1 });
});

test("a saved world keeps the data of a module that has gone, through a restart and an edit", async () => {
  const areas = world();
  const data = folderOf();
  await (await openSaved(areas, data)).engine.stop();
  rmSync(join(areas, "modules"), { recursive: true });
  writeFileSync(join(areas, "shop.yaml"), shop(3));
  const { world: opened, engine } = await openSaved(areas, data);
  expect(opened.blueprint("/shop/urn").fragile).toBe(3);
  const said = [];
  const ada = engine.connect(
    { address: "test", deliver: ({ text }) => said.push(text), close() {} },
    { name: "ada", builder: true },
  );
  ada.input("describe vase It is blue.");
  await ada.idle();
  expect(said.join()).toContain("You describe");
  expect(readFileSync(join(areas, "shop.yaml"), "utf8")).toContain("fragile: 3");
});

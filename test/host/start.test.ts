import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { AreaReader } from "../../src/areas/reader.js";
import { Engine } from "../../src/engine/engine.js";
import { freshWorld } from "../../src/engine/fresh-world.js";
import { assembleEngine } from "../../src/host/engine.js";
import { FEATURES } from "../../src/host/features.js";
import { checkAreas } from "../../src/host/read-areas.js";
import { definitionsIn } from "../../src/host/start.js";
import { runWorld } from "../../src/index.js";
import { World } from "../../src/world/world.js";
import { openSaved } from "../store/saved.js";
import { loadAreas } from "../support/areas.js";
import { folderOf, YARD } from "../support/world.js";

const install = vi.spyOn(Engine.prototype, "install");
const fit = vi.spyOn(AreaReader.prototype, "fit");
afterAll(() => vi.restoreAllMocks());

const filesParsed = () => fit.mock.calls.filter(([, , what]) => what === "An area file").length;

const SHOP = `rooms: { shop: { title: Shop, contents: [vase] } }
things: { vase: { name: a vase, fragile: 2 } }
`;

/** A module that notes what happens to it in `seen`. Its key is read as ten times what is written. */
const moduleOf = (parts) => `import { appendFileSync } from "node:fs";
import { defineComponent, defineModule, z } from "ospec-mud";
const note = (line) => appendFileSync(__dirname + "/../seen", line + "\\n");
const fragile = defineComponent({ key: "fragile", on: ["thing"], schema: z.number(), read: (n) => n * 10 });
export default defineModule({ ${parts} });`;

function worldWith(parts) {
  const areas = folderOf({ "shop.yaml": SHOP, "modules/a.ts": moduleOf(parts), seen: "" });
  vi.clearAllMocks();
  return { areas, seen: () => readFileSync(join(areas, "seen"), "utf8").split("\n").filter(Boolean) };
}

const opened = async (options) => {
  const mud = await runWorld(options);
  onTestFinished(() => mud.close());
  return mud.world;
};

/** Each resolves with the definitions that it read. */
const WAYS = {
  "a scratch world": async (areas) => (await opened({ areas })).definitions,
  "a new saved world": async (areas) => (await openSaved(areas, folderOf())).world.definitions,
  check: async (areas) => (await checkAreas(areas, true)).definitions,
  map: definitionsIn,
};

function expectEachSetUpOnce() {
  const names = install.mock.calls.map(([{ name }]) => name);
  expect(names).toEqual(expect.arrayContaining([...FEATURES.map(({ name }) => name), "a"]));
  expect(names).toEqual([...new Set(names)]);
}

const DECLARATIONS = {
  listed: 'components: [fragile], setup: () => note("setup")',
  "added in setup": 'setup(api) { api.component(fragile); note("setup"); }',
};

for (const [how, parts] of Object.entries(DECLARATIONS))
  test.each(Object.keys(WAYS))(`%s sets up and reads once, with a key that is ${how}`, async (way) => {
    const { areas, seen } = worldWith(parts);
    expect((await WAYS[way](areas)).blueprints.get("/shop/vase").fragile).toBe(20);
    expect(seen()).toEqual(["setup"]);
    expect(filesParsed()).toBe(1);
    expectEachSetUpOnce();
  });

test("a restart parses nothing if the files are the same, and once if they have changed", async () => {
  const { areas } = worldWith(DECLARATIONS["added in setup"]);
  const data = folderOf();
  const restart = async () => {
    vi.clearAllMocks();
    const { engine, world } = await openSaved(areas, data);
    await engine.stop();
    expectEachSetUpOnce();
    return [filesParsed(), world.blueprint("/shop/vase").fragile];
  };
  await restart();
  expect(await restart()).toEqual([0, 20]);
  writeFileSync(join(areas, "shop.yaml"), SHOP.replace("2", "3"));
  expect(await restart()).toEqual([1, 30]);
});

const LOOK = 'note(api.world.find("/shop/shop").name);';

test.each(Object.keys(WAYS))("in %s, a setup that looks for a room finds it", async (way) => {
  for (const parts of [
    `components: [fragile], setup(api) { ${LOOK} }`,
    `setup(api) { ${LOOK} api.component(fragile); }`,
  ]) {
    const { areas, seen } = worldWith(parts);
    expect((await WAYS[way](areas)).blueprints.get("/shop/vase").fragile).toBe(20);
    expect(seen()).toEqual(["Shop"]);
  }
});

test("a new world that a setup looked at before its key was declared is saved whole", async () => {
  const { areas } = worldWith(`setup(api) { ${LOOK} api.component(fragile); }`);
  const data = folderOf();
  await (await openSaved(areas, data)).engine.stop();
  const { world } = await openSaved(areas, data);
  expect([...world.startRoom.contents].map(({ blueprint }) => blueprint.fragile)).toEqual([20]);
  expect(world.outdated()).toEqual([]);
});

test("onStart sees the rooms, and does not run for check", async () => {
  const { areas, seen } = worldWith(`setup(api) { api.onStart(() => { ${LOOK} }); api.component(fragile); }`);
  await checkAreas(areas, true);
  expect(seen()).toEqual([]);
  vi.clearAllMocks();
  await opened({ areas });
  expect(seen()).toEqual(["Shop"]);
  expect(filesParsed()).toBe(1);
});

test("no built-in feature looks at the world's rooms or records before the start", async () => {
  const world = new World();
  const looks = [
    ...["find", "blueprint", "entity", "entities", "instances", "instancePaths"].map((name) =>
      vi.spyOn(world, name),
    ),
    ...["get", "all"].map((name) => vi.spyOn(world.records, name)),
    vi.spyOn(world, "definitions", "get"),
  ];
  await assembleEngine({ world }).stop();
  expect(looks.filter(({ mock }) => mock.calls.length).map((each) => each.getMockName())).toEqual([]);
});

test("a module that is taken out before the start does not start", async () => {
  const engine = assembleEngine({ world: freshWorld(loadAreas(YARD).definitions) });
  onTestFinished(() => engine.stop());
  const started = [];
  const [kept, leftOut] = ["kept", "left out"].map((name) => ({
    name,
    setup: (api) => api.onStart(() => started.push(name)),
  }));
  for (const module of [kept, leftOut]) engine.install(module);
  engine.uninstall(leftOut);
  engine.start();
  expect(started).toEqual(["kept"]);
});

test("a start logs the faults in a world's messages", async () => {
  const log = { info() {}, warn: vi.fn(), error() {} };
  const messages = "messages: { map.there-alredy: Here., map.known: '{nonsense}', map.none-known: Lost. }";
  await opened({ areas: folderOf({ "hut.yaml": `${messages}\nrooms: { hut: { title: Hut } }` }), log });
  expect(log.warn.mock.calls.map(([, message]) => message)).toMatchInlineSnapshot(`
    [
      "In the messages of /hut: There is no message "map.there-alredy". Did you mean "map.there-already"?",
      "In the messages of /hut: Nothing can be filled in for {nonsense}. "map.known" has only {places}.",
    ]
  `);
});

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ACTIONS } from "../../../src/actions/action.js";
import { COMPONENTS } from "../../../src/areas/component.js";
import { isEngineFault } from "../../../src/host/modules/load.js";
import { loaderOf } from "../../../src/host/modules/loader.js";
import { expectLoggedError } from "../../support/logged-errors.js";
import { startServer } from "../../support/server.js";
import { folderOf, openWorld } from "../../support/world.js";

const AREA = {
  "cell.yaml": "rooms: { cell: { title: A Cell, contents: [mug] } }\nthings: { mug: { name: a mug } }",
};

const moduleOf = (setup, keys = "") =>
  `import * as mud from "ospec-mud";\nexport default mud.defineModule({ ${keys}\nsetup(api) { ${setup} } });`;
const verbOf = (verb, perform) =>
  `api.verb(mud.defineCommand({ verb: "${verb}", summary: "", perform: ${perform} }));`;
const telling = (verb, words, keys) => moduleOf(verbOf(verb, `(turn) => turn.tell("${words}")`), keys);
const inModules = (files) => ({
  ...AREA,
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`modules/${name}`, text])),
});

async function open(files) {
  const mud = openWorld(inModules(files));
  const failures = await loaderOf(mud.engine).loadAll();
  const write = (name, text) => writeFileSync(join(mud.areas, "modules", name), text);
  return { ...mud, failures, write, root: await mud.admin("Root") };
}

test("a module that imports a name which is not exported does not load, and the name is given", async () => {
  const { failures } = await open({
    "a.ts":
      'import { defineModule, type Turn, tok } from "ospec-mud";\nexport default defineModule({ setup: (api) => api.verb() && tok });',
    "b.ts": 'import { rolls } from "./_dice.js";\nexport default { setup: () => rolls };',
    "_dice.ts": "export const roll = 4;",
  });
  expect(failures).toEqual([
    'The module a did not load. modules/a.ts:1: "ospec-mud" does not export "tok". Did you mean "took"?',
    'The module b did not load. modules/b.ts:1: "./_dice.js" does not export "rolls". Did you mean "roll"?',
  ]);
});

test("a name that is not promised comes from the unstable entry, and asking the main one for it says so", async () => {
  const { root, failures } = await open({
    "named.ts": 'import { pileValue } from "ospec-mud";\nexport default { setup: () => () => pileValue };',
    "required.cjs": 'const { pileValue } = require("ospec-mud");\nmodule.exports = { setup() {} };',
    "star.ts": 'import * as mud from "ospec-mud"; export default { setup: () => mud.pileValue };',
    "unstable.ts": `import { defineCommand, tally } from "ospec-mud/unstable";
      ${moduleOf(verbOf("u", '(turn) => turn.tell(tally(2, "mug") + (defineCommand === mud.defineCommand))'))}`,
  });
  const advice = '"ospec-mud" does not export "pileValue". Import it from "ospec-mud/unstable".';
  expect(failures).toEqual(
    ["named.ts", "required.cjs", "star.ts"].map(
      (file) => `The module ${file.split(".")[0]} did not load. modules/${file}:1: ${advice}`,
    ),
  );
  expect(await root.send("u")).toBe("2 mugstrue");
});

test("TypeScript, ES and CommonJS files load with their siblings, however they were saved", async () => {
  const { root, failures } = await open({
    "a.ts": `import { words, type Unused } from "./_words.js";\nimport data from "./data.json";\nimport { sep } from "node:path";
      enum Mark { Bang = "!" }\nconst late: string = await Promise.resolve(import.meta.url.slice(0, 4));
      ${moduleOf(verbOf("a", "(turn) => turn.tell(words + data.n + late + sep.length + Mark.Bang)"))}`,
    "_words.ts": 'export const words: string = "hi";',
    "data.json": '{ "n": 7 }',
    "helper.js": "export const unused = 1;",
    "B.mjs": `\ufeff${telling("b", "bé").replaceAll("\n", "\r\n")}`,
    "c.cjs": `const mud = require("ospec-mud"); module.exports = { setup(api) { ${verbOf("c", '(t) => t.tell("c")')} } };`,
    "dd/index.ts": Buffer.from(`\ufeff${telling("dd", "dd")}`, "utf16le"),
    "_off.ts": telling("off", "off"),
  });
  expect(failures).toEqual([]);
  expect(await root.send("a; b; c; dd")).toBe("hi7file1!\nbé\nc\ndd");
  expect(await root.send("modules")).toBe(
    "Modules:\n  b: loaded.\n  a: loaded.\n  c: loaded.\n  dd: loaded.",
  );
});

test.each([
  ["\nconst x = ;", "modules/bad.ts:2: Unexpected token"],
  ['\n\nthrow new Error("no")', "modules/bad.ts:3: no"],
  ['import x from "./missing"; x();', 'modules/bad.ts:1: There is no file "./missing"'],
  ['import x from "no-such-package"; x();', "Cannot find module 'no-such-package'"],
  ["throw null", "null"],
  ["export default 3", "should be defineModule"],
  ["export default { async setup() {} }", "setup cannot be async"],
  [moduleOf("", 'requires: "x",'), "list of names"],
  [moduleOf("", 'requires: ["alchemy"],'), 'requires "alchemy"'],
  [moduleOf("api.on(mud.nothing, () => {})"), "needs an event"],
  [moduleOf(`${verbOf("get", "() => {}")} api.verb({})`), 'needs a "verb"'],
])("a module that fails to load leaves nothing, and says why: %s", async (source, cause) => {
  const { root, failures } = await open({ "bad.ts": source, "good.ts": telling("good", "fine") });
  expect(failures).toEqual([expect.stringContaining(cause)]);
  expect(await root.send("good; get mug")).toBe("fine\nYou take a mug.");
  expect(await root.send("modules")).toContain(cause);
});

test("reloading reads a module and its siblings afresh, and a failure keeps the old one", async () => {
  const source = `import { n } from "./_n";\n${moduleOf(verbOf("ping", "(turn) => turn.tell(String(n))"))}`;
  const { root, write } = await open({ "ping.ts": source, "_n.ts": "export const n = 1;" });
  write("_n.ts", "export const n = 2;");
  expect(await root.send("ping; module reload ping; ping")).toBe("1\nThe module ping is reloaded.\n2");
  for (const broken of ["syntax error", moduleOf(`${verbOf("ping", "() => {}")} throw new Error("late")`)]) {
    write("ping.ts", broken);
    expect(await root.send("module reload ping; say went on")).toMatch(/was running still is\.$/);
    expect(await root.send("ping")).toBe("2");
  }
});

test("priority decides, and unloading restores the other", async () => {
  const { root, areas } = await open({
    "high.ts": telling("get", "high", "priority: 2,"),
    "low.ts": telling("get", "low", "priority: 1,"),
    "under.ts": telling("get", "under", "priority: -1,"),
  });
  expect(await root.send("module reload low", "get")).toBe("high");
  rmSync(join(areas, "modules/high.ts"));
  expect(await root.send("module unload high", "get")).toBe("low");
  expect(await root.send("module unload low", "get mug")).toBe("You take a mug.");
  expect(await root.send("module load low.ts", "get")).toBe("low");
});

test("what is required loads first, and stays while it is needed", async () => {
  const { root, failures, write } = await open({
    "a.ts": moduleOf("", 'requires: ["money", "games"],'),
    "z.ts": moduleOf("", 'provides: ["money"],'),
  });
  expect(failures).toEqual([]);
  expect(await root.send("module unload z")).toBe("z is required by a. Unload that first.");
  write("z.ts", moduleOf(""));
  expect(await root.send("module reload z")).toContain("no longer provide");
  write("y.ts", moduleOf("", 'provides: ["money"],'));
  expect(await root.send("module load y", "module unload z")).toBe("The module z is unloaded.");
});

test("only admins load modules, and only from the folder", async () => {
  const { root, builder, write } = await open({ "wave.ts": moduleOf("") });
  write("../outside.ts", telling("outside", "reached"));
  expect(await (await builder("Bob")).send("module unload wave")).toBe("Only admins can do that.");
  expect(await root.send("module load ../outside")).toContain("There is no module");
  expect(await root.send("module reload wvae")).toContain('Did you mean "wave"');
});

test.each([
  ["a verb", verbOf("zap", '(turn) => { turn.run("get mug"); throw new Error("x"); }'), "zap"],
  ["an async verb", verbOf("zap", 'async (turn) => { turn.run("get mug"); throw new Error("x"); }'), "zap"],
  ["a listener", 'api.on(mud.took, () => { throw new Error("x"); });', "get mug"],
  ["a term", 'api.term({ name: "zap", apply() { throw new Error("x"); } });', "get zap"],
  [
    "an interpreter",
    'api.add(mud.INTERPRETERS, { name: "z", interpret() { throw new Error("x"); } });',
    "get mug",
  ],
])("%s that throws undoes its own turn alone", async (_, setup, line) => {
  expectLoggedError(/A turn failed.*Error: (x|.*cannot be async)/);
  const { root, errors } = await open({ "zap.ts": moduleOf(setup) });
  expect(await root.send(line)).toContain("Nothing has changed");
  expect(errors).toHaveLength(1);
  expect(await root.send("module unload zap", "get mug")).toBe("You take a mug.");
});

test("a login listener that throws locks no one out", async () => {
  expectLoggedError(/A turn failed.*Error: x/);
  const { root, errors } = await open({
    "a.ts": moduleOf('api.on(mud.loggedIn, () => { throw new Error("x"); });'),
  });
  expect(errors).toHaveLength(1);
  expect(await root.send("get mug")).toBe("You take a mug.");
});

test("a module's own timers are reported when they throw, and end with it", async () => {
  expectLoggedError(/The module tick raised an error/);
  const { root, errors } = await open({
    "tick.ts": `setInterval(() => { throw new Error("tick"); }, 1);\n${moduleOf("")}`,
  });
  await vi.waitFor(() => expect(errors.length).toBeGreaterThan(1));
  await root.send("module unload tick");
  const { length } = errors;
  await new Promise((resolve) => setTimeout(resolve, 30));
  expect(errors).toHaveLength(length);
});

test("the built server loads modules from anywhere, and outlives their stray errors", async () => {
  expectLoggedError(/broken did not load/);
  expectLoggedError(/raised an error outside any turn/);
  const stray = '() => { Promise.reject("lost"); process.nextTick(() => { throw new Error("thrown"); }); }';
  const areas = folderOf(
    inModules({
      "stray.ts": moduleOf(verbOf("stray", stray)),
      "broken.js": "export default {",
      "polish.ts": readFileSync("examples/modules/polish.ts"),
    }),
  );
  const server = await startServer(["--scratch", "--areas", areas]);
  const ada = await server.login("guest Ada");
  await ada.send("stray");
  expect(await ada.send("get mug; polish mug")).toContain("You polish a mug.");
  expect(await server.stop()).toBe(0);
  for (const logged of ["broken did not load", "lost", "modules/stray.ts:3 raised"])
    expect(server.stdout + server.stderr).toContain(logged);
});

test("the example verb takes under 20 lines", () => {
  expect(readFileSync("examples/modules/polish.ts", "utf8").split("\n").length).toBeLessThan(20);
});

test.each([
  [["/mud/dist/program.cjs:1:1", "node:events:1:1"], true],
  [["/mud/dist/program.cjs:1:1", "/world/modules/a.ts:1:1"], false],
  [["/mud/node_modules/zod/core.js:1:1", "/mud/src/cli/main.ts:1:1"], true],
  [["/mud/node_modules/ws/sender.js:1:1"], false],
  [["node:net:1:1"], false],
  [Array(Error.stackTraceLimit).fill("/mud/dist/program.cjs:1:1"), false],
])("an uncaught error from %j is the engine's own: %s", (places, expected) => {
  const stack = ["Error", ...places.map((place) => `    at work (${place})`)].join("\n");
  expect(isEngineFault(Object.assign(new Error(), { stack }), "/mud/")).toBe(expected);
});

test("a world's own module may have the name of a built-in feature", async () => {
  const { root, failures } = await open({
    "arena.ts": moduleOf(
      verbOf("ready", "(turn) => turn.tell(String(globalThis.ownCombat))"),
      'requires: ["combat"],',
    ),
    "combat.ts": moduleOf(`globalThis.ownCombat = true; ${verbOf("kill", '(turn) => turn.tell("Ours.")')}`),
  });
  expect(failures).toEqual([]);
  expect(await root.send("ready; kill")).toBe("true\nOurs.");
  expect(await root.send("module unload combat")).toBe("combat is required by arena. Unload that first.");
  delete globalThis.ownCombat;
});

test("a module may list its verbs, actions and components, with no setup", async () => {
  const listing = (lists) =>
    `import * as mud from "ospec-mud";\nexport default mud.defineModule({ ${lists} });`;
  const { root, world, failures } = await open({
    "a.ts": listing(`
      verbs: [mud.defineCommand({ verb: "hum", summary: "", perform: (turn) => turn.tell("Hm.") })],
      actions: [mud.defineAction({ name: "tap", roles: {}, perform() {} })],
      components: [mud.defineComponent({ key: "fragile", on: ["thing"], schema: mud.z.number() })]`),
    "b.ts": listing('verbs: { verb: "one" }'),
    "c.ts": listing('verbs: [{ verb: "lazy" }]'),
  });
  expect(failures).toEqual([
    'The module b did not load. "verbs" should be a list of verbs.',
    'The module c did not load. "lazy" needs a perform function.',
  ]);
  const added = () => [
    world.registry(ACTIONS).get("tap")?.name,
    world.registry(COMPONENTS).get("fragile")?.key,
  ];
  expect([await root.send("hum"), ...added()]).toEqual(["Hm.", "tap", "fragile"]);
  await root.send("module unload a");
  expect(await root.send("hum")).not.toBe("Hm.");
  expect(added()).toEqual([undefined, undefined]);
});

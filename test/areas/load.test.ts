import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fingerprint } from "../../src/areas/files.js";
import { readCompiled, writeCompiled } from "../../src/host/compiled-areas.js";
import { UserError } from "../../src/user-error.js";
import { loadAreas } from "../support/areas.js";
import { definitionsOf, folderOf } from "./folder.js";

const LAB = `title: The Lab
start: hall
reset: 1h30m
help:
  Rules: { ids: law, text: Be kind. }
rooms:
  hall:
    title: The Café
    description: |
      Two lines
      of {red}text{/}.
    exits:
      n: { to: 7, door: gate }
      up: { description: Sky. }
    contents:
      - { thing: bag, contents: [{ thing: loaf, count: 2 }] }
  7:
    title: Seven
    exits:
      south: { to: hall, door: gate }
      hatch: { to: /lab/hall, door: { open: true }, hidden: true }
doors:
  gate: { name: an iron gate, locked: true, key: bag }
things:
  bag:
    name: a bag
    fixed: false
    container: { capacity: 5, transparent: true }
  loaf:
    name: a loaf of bread
    weight: 0.5
`;

const thing = (things, key = "it") =>
  definitionsOf(`rooms: {a: {title: A}}\nthings:\n${things}`).blueprints.get(`/lab/${key}`);

test("an area becomes small, plain blueprints with full paths", () => {
  const { start, areas, blueprints } = definitionsOf(LAB);
  const loaf = { thing: "/lab/loaf" };
  expect(start).toBe("/lab/hall");
  expect(areas.get("/lab")).toStrictEqual({
    path: "/lab",
    title: "The Lab",
    resetEvery: 5400,
    help: [{ ids: ["rules", "law"], text: "Be kind." }],
  });
  expect(blueprints.get("/lab/hall")).toStrictEqual({
    path: "/lab/hall",
    kind: "room",
    name: "The Café",
    ids: [],
    description: "Two lines\nof {red}text{/}.",
    exits: [
      { name: "north", to: "/lab/7", door: "/lab/gate" },
      { name: "up", description: "Sky." },
    ],
    contents: [{ thing: "/lab/bag", contents: [loaf, loaf] }],
  });
  expect(blueprints.get("/lab/gate")).toMatchObject({
    ids: ["iron gate", "gate", "door"],
    door: { open: false, locked: true, key: "/lab/bag" },
  });
  expect(blueprints.get("/lab/7:hatch")).toMatchObject({
    kind: "door",
    name: "a door",
    door: { open: true },
  });
  expect(blueprints.get("/lab/loaf").ids).toEqual(["loaf of bread", "bread", "loaf"]);
  expect(JSON.parse(JSON.stringify([...blueprints]))).toStrictEqual([...blueprints]);
});

describe("a file as people save it reads like a clean one", () => {
  test.each([
    ["a BOM", `\ufeff${LAB}`],
    ["CRLF", LAB.replaceAll("\n", "\r\n")],
    ["CR", LAB.replaceAll("\n", "\r")],
    ["UTF-16 LE", Buffer.from(`\ufeff${LAB}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${LAB}`, "utf16le").swap16()],
    [".yml, in capitals", { "Lab.YML": LAB }],
    ["keys in capitals", LAB.replace(/\b[a-z]+:/g, (key) => key.toUpperCase())],
    ["yes and no", LAB.replaceAll("true", "Yes").replaceAll("false", "no")],
    ["quoted numbers", LAB.replace("0.5", '"0.5"').replace("  7:", '  "7":')],
    ["document marks", `---\n${LAB}...\n`],
    ["an empty second document", `---\n${LAB}---\n`],
    ["keys left empty", `${LAB}    ids:\n    details: ~\n`],
  ])("%s", (_, files) => {
    expect(definitionsOf(files)).toStrictEqual(definitionsOf(LAB));
  });
});

test("words and numbers stay as written where text is wanted", () => {
  expect(thing("  010: {name: 1.10, ids: [no, null, 0x1f], description: true}", "010")).toMatchObject({
    name: "1.10",
    ids: ["no", "null", "0x1f"],
    description: "true",
  });
});

test("__proto__ and constructor are ordinary names, and extra keeps its types", () => {
  const made = thing(
    "  __proto__: {name: x, details: {constructor: y}, extra: {__proto__: [1, no, true]}}",
    "__proto__",
  );
  expect(made.details[0].key).toBe("constructor");
  expect(JSON.stringify(made.extra)).toBe('{"__proto__":[1,"no",true]}');
});

test("control characters are dropped from text", () => {
  expect(thing('  it: {name: "a \\e[31mbell\\a", description: "a\\x01b\\nc"}')).toMatchObject({
    name: "a [31mbell",
    description: "ab\nc",
  });
});

test("aliases and merge keys are followed", () => {
  expect(thing("  base: &b {name: a box, weight: 2}\n  it: {<<: *b, weight: 3}")).toMatchObject({
    name: "a box",
    weight: 3,
  });
});

test("a thing extends one in another area, whose references stay its own", () => {
  const { blueprints } = definitionsOf({
    "kit.yaml": `things:
      key: {name: a key}
      chest: {name: a chest, plural: chesten, was: trunk, fixed: true, details: {lid: Flat., lock: Iron.}, container: {locked: true, key: key, capacity: 9}}`,
    "lab.yaml": `rooms: {a: {title: A}}
things:
  it: {extends: /kit/chest, name: a coffer, fixed: false, details: {lid: Domed.}, container: {open: true}}`,
  });
  expect(blueprints.get("/lab/it")).toStrictEqual({
    path: "/lab/it",
    kind: "thing",
    name: "a coffer",
    ids: ["coffer"],
    description: "",
    details: [
      { key: "lid", ids: ["lid"], description: "Domed." },
      { key: "lock", ids: ["lock"], description: "Iron." },
    ],
    container: { open: true, key: "/kit/key", capacity: 9 },
  });
});

test("modules, dot-folders, the config and a looping link are not areas", () => {
  const others = [
    "modules/a.yaml",
    ".git/a.yaml",
    "node_modules/a.yaml",
    "ospec-mud.config.yaml",
    "._lab.yaml",
    "a.txt",
  ];
  const dir = folderOf({
    "lab.yaml": LAB,
    "home/devo.yml": "",
    ...Object.fromEntries(others.map((file) => [file, "["])),
  });
  symlinkSync(dir, join(dir, "loop"));
  expect([...loadAreas(dir).definitions.areas.keys()]).toEqual(["/lab", "/home/devo"]);
});

test("a missing folder is the user's to mend", () => {
  expect(() => loadAreas(join(folderOf({}), "nowhere"))).toThrow(UserError);
});

test("a second load keeps the objects that did not change, and follows a changed parent", () => {
  const dir = folderOf({ "lab.yaml": LAB, "den.yaml": "things: {crust: {extends: /lab/loaf}}" });
  const before = loadAreas(dir).definitions.blueprints;
  writeFileSync(join(dir, "lab.yaml"), `# Edited.\n${LAB.replace("0.5", "0.7")}`);
  const after = loadAreas(dir).definitions.blueprints;
  expect([...after.keys()].filter((path) => after.get(path) !== before.get(path))).toEqual([
    "/den/crust",
    "/lab/loaf",
  ]);
});

test("compiled definitions serve only while the fingerprint holds", () => {
  const dir = folderOf(LAB);
  const [file, print, { definitions }] = [join(dir, "compiled.json"), fingerprint(dir), loadAreas(dir)];
  expect(readCompiled(fingerprint(dir), file)).toBeUndefined();
  writeCompiled(dir, definitions, file);
  expect([readCompiled(fingerprint(dir), file), fingerprint(dir)]).toStrictEqual([definitions, print]);
  writeFileSync(join(dir, "lab.yaml"), LAB.replace("0.5", "0.7"));
  expect(readCompiled(fingerprint(dir), file)).toBeUndefined();
});

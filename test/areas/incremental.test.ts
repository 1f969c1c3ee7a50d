import fc from "fast-check";
import { expect, test } from "vitest";
import { loadAreasSliced } from "../../src/areas/load.js";
import { quickTree } from "../../src/areas/yaml/quick.js";
import { freshWorld } from "../../src/engine/fresh-world.js";
import { focusedOn } from "../../src/host/building/edit/focus.js";
import { builtInExtensions } from "../../src/host/engine.js";
import { Encoder, hashOf } from "../../src/store/encoder.js";
import { rowOf } from "../../src/world/changes.js";
import { blueprintsWhere } from "../../src/world/lookup.js";
import { mergeDefinitions } from "../../src/world/merge/index.js";
import { atOnce } from "../../src/world/slices.js";
import { folderOf } from "../support/world.js";

const EXTENSIONS = builtInExtensions();
const loading = (dir, files) => loadAreasSliced(dir, EXTENSIONS, { files });
const loadAreas = (dir, files) => atOnce(loading(dir, files));

const AREAS = ["a", "b", "c", "d"];
const pathTo = (...keys) =>
  fc.tuple(fc.constantFrom(...AREAS), fc.constantFrom(...keys)).map((parts) => `/${parts.join("/")}`);
const some = (keys) => fc.record(keys, { requiredKeys: [], noNullPrototype: true });
const [ROOM, THING, ITEM] = [pathTo("hall", "den"), pathTo("box", "bag", "key"), pathTo("key")];
const WORDS = fc.constantFrom("Old.", "New.");
const RULES = fc.constantFrom(
  [{ on: "enter", set: "world.rung" }],
  [{ on: "enter", if: "world.rung", tell: "Dong." }],
);

const VALUES = {
  rooms: some({
    description: WORDS,
    exits: some({ north: ROOM, south: ROOM }),
    contents: fc.array(THING, { maxLength: 2 }),
    rules: RULES,
  }),
  holders: fc.record(
    {
      container: some({ capacity: fc.constantFrom(2, 9), locked: fc.boolean(), key: ITEM }),
      contents: fc.array(fc.oneof(ITEM, THING), { maxLength: 1 }),
      extends: THING,
    },
    { requiredKeys: ["container"], noNullPrototype: true },
  ),
  keys: some({ description: WORDS, weight: fc.constantFrom(1, 3), extends: ITEM }),
};

const inArea = (...parts) => fc.tuple(fc.constantFrom(...AREAS), ...parts);
const EDIT = fc.oneof(
  { weight: 4, arbitrary: inArea(fc.constant("rooms"), fc.constantFrom("hall", "den"), VALUES.rooms) },
  { weight: 3, arbitrary: inArea(fc.constant("things"), fc.constantFrom("box", "bag"), VALUES.holders) },
  { weight: 3, arbitrary: inArea(fc.constant("things"), fc.constant("key"), VALUES.keys) },
  inArea(fc.constant("rooms"), fc.constantFrom("den"), fc.constant(undefined)),
  inArea(fc.constant("things"), fc.constantFrom("bag", "key"), fc.constant(undefined)),
  inArea(fc.constant("things"), fc.constant("sack"), fc.constant({ was: "bag", container: true })),
  inArea(fc.constantFrom("gone", "garbled")),
);

const START = Object.fromEntries(
  AREAS.map((name, index) => {
    const next = AREAS[(index + 1) % AREAS.length];
    const box = { container: { capacity: 2, locked: true, key: "key" }, contents: [`/${next}/key`] };
    const rooms = {
      hall: { exits: { north: `/${next}/hall`, south: "den" }, contents: [`/${next}/box`] },
      den: {},
    };
    return [
      name,
      { start: index ? undefined : "hall", rooms, things: { box, bag: { container: true }, key: {} } },
    ];
  }),
);

function edited(areas, [name, section, key, value]) {
  if (section === "gone" || section === "garbled") return { ...areas, [name]: section };
  const area = typeof areas[name] === "string" ? START[name] : areas[name];
  return { ...areas, [name]: { ...area, [section]: { ...area[section], [key]: value } } };
}

const yamlOf = (area) =>
  Object.entries(area)
    .map(([key, value]) => (value ? `${key}: ${JSON.stringify(value).replaceAll('":', '": ')}\n` : ""))
    .join("");

const filesOf = (areas) =>
  new Map(
    Object.entries(areas)
      .filter(([, area]) => area !== "gone")
      .map(([name, area]) => [`${name}.yaml`, Buffer.from(area === "garbled" ? "rooms: [" : yamlOf(area))]),
  );

const outcomeOf = ({ definitions, problems, counts }) => ({
  problems,
  counts,
  start: definitions?.start,
  areas: [...(definitions?.areas ?? [])],
  blueprints: [...(definitions?.blueprints ?? [])],
});

const isHeavy = ({ weight }) => weight > 1;

/** Merges each in turn into one world, and checks what is looked up and saved against a plain walk. */
function mergeAll(first, later) {
  const world = freshWorld(first);
  const encoder = new Encoder();
  const saved = new Map();
  return later.map((next, step) => {
    let report = {};
    world.journal.transact(() => {
      report = mergeDefinitions(world, next, { updateClones: step % 2 === 0 });
    });
    const { definitions } = world;
    const { batch, confirm } = encoder.encode({
      counter: 0,
      definitions,
      entities: [],
      destroyed: [],
      records: [],
    });
    confirm();
    for (const [path, hash] of batch.definitions) hash ? saved.set(path, hash) : saved.delete(path);
    const all = [...next.blueprints.values()];
    expect(saved).toEqual(new Map(all.map((each) => [each.path, hashOf(JSON.stringify(each))])));
    expect(blueprintsWhere(world, isHeavy)).toEqual(all.filter(isHeavy));
    return { report, rows: [...world.entities()].map(rowOf) };
  });
}

test("loading and merging edit after edit gives what starting afresh each time would", () => {
  const [kept, ...others] = [folderOf(), folderOf(), folderOf()];
  const said = new Set();
  let merged = 0;
  const property = fc.property(
    fc.array(EDIT, { minLength: 6, maxLength: 12 }),
    fc.boolean(),
    (edits, isRestarted) => {
      let areas = START;
      const steps = [filesOf(areas)];
      const loads = [loadAreas(kept, steps[0])];
      for (const edit of edits) {
        steps.push(filesOf(edited(areas, edit)));
        loads.push(loadAreas(kept, steps.at(-1)));
        if (loads.at(-1).definitions) areas = edited(areas, edit);
      }
      // The loader remembers one folder, so a change of folder makes it forget.
      const afresh = steps.map((files, step) => loadAreas(others[step % 2], files));
      expect(loads.map(outcomeOf)).toEqual(afresh.map(outcomeOf));

      const soundIn = (all) => all.flatMap(({ definitions }) => definitions ?? []);
      const [first, ...later] = soundIn(loads);
      const [copy, ...copies] = soundIn(afresh).map((each) => structuredClone(each));
      expect(mergeAll(isRestarted ? structuredClone(first) : first, later)).toEqual(mergeAll(copy, copies));
      merged += later.length;
      for (const { problems } of loads) for (const { message } of problems) said.add(message);
    },
  );
  fc.assert(property, { seed: 20, endOnFailure: true, numRuns: 30 });
  expect(merged).toBeGreaterThan(50);
  for (const fault of ["There is no room", "overfull", "unreachable", "is locked, but", "no rule sets it"])
    expect([...said].join("\n")).toContain(fault);
}, 120_000);

test("a thing made heavier overfills a holder two areas away", () => {
  const dir = folderOf();
  const areas = {
    a: { rooms: { hall: {} }, things: { box: { container: { capacity: 3 }, contents: ["/b/bag"] } } },
    b: { things: { bag: { container: true, contents: ["/c/key"] } } },
    c: { things: { key: {} } },
  };
  expect(loadAreas(dir, filesOf(areas)).definitions).toBeDefined();
  const { problems } = loadAreas(dir, filesOf(edited(areas, ["c", "things", "key", { weight: 5 }])));
  expect(problems.filter(({ severity }) => severity === "error")).toMatchObject([
    { file: "a.yaml", message: expect.stringContaining('"box" is overfull') },
  ]);
});

test("two loads that take turns each give their own result", () => {
  const dir = folderOf();
  const versions = [
    edited(START, ["b", "things", "key", undefined]),
    edited(START, ["c", "rooms", "hall", {}]),
  ].map(filesOf);
  const expected = versions.map((files) => outcomeOf(loadAreas(folderOf(), files)));
  const steps = [...loading(folderOf(), versions[0])].length;
  for (let pause = 0; pause < steps / 2; pause += 5) {
    const own = `${dir}/${pause}`;
    loadAreas(own, filesOf(START));
    const first = loading(own, versions[0]);
    for (let step = 0; step < pause; step++) first.next();
    const second = loadAreas(own, versions[1]);
    expect([atOnce(first), second].map(outcomeOf)).toEqual(expected);
  }
});

test("focusing on one room blanks the far ones, and moves nothing", () => {
  const text = `rooms:\n${[..."abcdefg"].map((key) => `  ${key}:\n    title: Room ${key}\n`).join("")}`;
  const focused = focusedOn(text, quickTree(text), "c");
  expect(focused.match(/(?<=Room )\w/g).join("")).toBe("bcdfg");
  expect([..."abcdefg"].map((key) => focused.indexOf(`  ${key}:`))).toEqual(
    [..."abcdefg"].map((key) => text.indexOf(`  ${key}:`)),
  );
});

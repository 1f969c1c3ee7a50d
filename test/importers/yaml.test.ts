import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { quickTree } from "../../src/areas/yaml/quick.js";
import { asData } from "../../src/areas/yaml/scalars.js";
import { toYaml } from "../../src/importers/yaml.js";

const PIECES = [
  ...` \n:#-,[]{}'"\\|>&*!%@?~.0e\u00a0é`,
  ...[
    "\n\n",
    ": ",
    " #",
    "---",
    "true",
    "0x1f",
    "1e3",
    "12",
    "word",
    "a few more words ".repeat(4),
    "w".repeat(120),
  ],
];
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join("").trimEnd() || "x");
const key = text.map((name) => name.replace(/\s+/g, " ").trim().slice(0, 100));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    text,
    fc.integer(),
    fc.array(tie("value"), { minLength: 1, maxLength: 3 }),
    fc.dictionary(key, tie("value"), { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
  ),
}));

test("whatever is written reads back the same", () => {
  fc.assert(
    fc.property(value, (inner) => {
      const data = { title: inner, rooms: { hall: { inner } } };
      expect(parse(toYaml(data, "A comment."))).toEqual(data);
    }),
    { seed: 8, numRuns: 1000 },
  );
});

test("it reads as if typed, and leaves out what is empty", () => {
  const exits = { north: 2, south: undefined };
  const room = {
    description: "long ".repeat(24).trim(),
    exits,
    details: {},
    contents: [{ thing: "cup", count: 2 }],
  };
  expect(toYaml({ title: "Hall", credits: "", rooms: new Map([[1, room]]) }, "A comment.")).toBe(`# A comment.

title: Hall

rooms:
  1:
    description: >-
      ${"long ".repeat(21).trim()}
      long long long
    exits:
      north: 2
    contents: [{thing: cup, count: 2}]
`);
});

test("sections and rooms are set apart, signs keep their lines, and repeats are spelt out", () => {
  const ids = ["no", "12"];
  const sign = `  /\\\n${"wide ".repeat(24)}sign`;
  const data = { credits: "By Ann\nand Bob", rooms: { a: { text: sign, ids }, b: { ids } } };
  expect(toYaml(data, "A comment.")).toBe(`# A comment.

credits: |-
  By Ann
  and Bob

rooms:
  a:
    text: |2-
        /\\
      ${"wide ".repeat(24)}sign
    ids: ["no", "12"]

  b:
    ids: ["no", "12"]
`);
});

test("a text of a million characters is written, and a longer one is refused", () => {
  const title = "日".repeat(1_000_000);
  expect(toYaml({ title }, "A comment.")).toContain(title);
  expect(() => toYaml({ title: `Hall ${title}` }, "")).toThrow(/starts "Hall 日.* limit of a million/);
});

test("text under extra stays text when an area is read", () => {
  const extra = ["tRUE", "False", "NULL", "~", "1E3", "+1", "1.", ".5", "010", "-0"];
  expect(asData(quickTree(toYaml({ extra }, "A comment.")))).toEqual({ extra });
});

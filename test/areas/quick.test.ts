import fc from "fast-check";
import { expect, test } from "vitest";
import { parseYaml, treeOf } from "../../src/areas/yaml/parse.js";
import { quickTree } from "../../src/areas/yaml/quick.js";
import { Source } from "../../src/areas/yaml/source.js";
import { toYaml } from "../../src/importers/yaml.js";

const SAMPLE = `---
# A comment.
title: The Café  # Another.
rooms:
  3001:
    title: "A \\"big\\" room"
    description: >-
      Folded text: it runs on,
      # and on.

      A second paragraph.
    text: |
      Kept
        as it is.
    sign: |2-
${" ".repeat(9)}
          Centred
      and not.

    exits: { north: a b, "up": { to: /x/1, hidden: yes }, }
    contents:
    - a
    - thing: 'it''s'
      count: -2
    -   [a, [b], {}]
    empty:
    below:
      { a: b }
    ids: [
      one,
      two
      ]

  b:
    - Plain text, which
      runs on:here, at http://x#y.
    - |2
         Indented.
    - >
      Last.
`;

function fullTree(text) {
  const [document, problems] = [parseYaml(text), []];
  const tree = document.errors.length ? undefined : treeOf(new Source("lab.yaml", text), document, problems);
  return problems.length ? undefined : tree;
}

test("everyday YAML is read quickly, to the full parser's tree", () => {
  expect(quickTree(SAMPLE)).toBeDefined();
  expect(quickTree(SAMPLE)).toEqual(fullTree(SAMPLE));
});

test("whatever the quick reader accepts, the full parser reads alike and without complaint", () => {
  const pieces = [
    "",
    "",
    "  ",
    "\n  ",
    "\n    ",
    "\n      ",
    ": ",
    "- ",
    " #",
    " # ",
    "a: ",
    "...",
    "---",
    "\u00a0",
    "1",
    "4",
    ..." \n\n:-[]{},#&*!|>'\"\\?%@~a",
  ];
  const slip = fc.tuple(
    fc.noBias(fc.nat(SAMPLE.length)),
    fc.constantFrom(0, 0, 1, 2, 6, 20),
    fc.constantFrom(...pieces),
  );
  let accepted = 0;
  const property = fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) => {
    const text = slips.reduce(
      (all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut),
      SAMPLE,
    );
    const quick = quickTree(text);
    if (!quick) return;
    accepted++;
    expect(quick, text).toEqual(fullTree(text));
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
  expect(accepted).toBeGreaterThan(300);
}, 60_000);

test("whatever an import writes is read quickly, as one odd text would slow its whole file", () => {
  const unit = fc.constantFrom(..."aaaab1é¿  \n\n:-[]{},#&*!|>'\"\\?%@~.()=$/");
  const tidied = (text) => text.replace(/ +$/gm, "").replace(/^\n+|\n+$/g, "");
  const textOf = (maxLength) => fc.string({ unit, maxLength, size: "max" }).map(tidied);
  const text = fc.oneof(textOf(6), textOf(150));
  const key = textOf(6).map((word) => word.replace(/\s+/g, " ").trim() || "k");
  const room = fc.record({ title: text, ids: fc.array(text), details: fc.dictionary(key, text) });
  const property = fc.property(room, (written) => {
    const yaml = toYaml({ title: "Lab", rooms: { 1: written } }, "Imported.");
    expect(quickTree(yaml), yaml).toEqual(fullTree(yaml));
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
}, 60_000);

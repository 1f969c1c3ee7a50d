import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { AreaText } from "../../../src/host/building/edit/area-text.js";

const TEXT = `# The lab.
title:   "The Lab"   # shown at login

Rooms:
    # Where it begins.
    blue:
        title: Blue  # for now
        description: >  # long
            Calm, and
            blue.

        exits: {n: red,  up: {to: 7, hidden: yes},}
        contents:
        - apple   # ripe
        - thing: bag
          count: 2
        details:

    7: { title: Seven, contents: [a, b] }

    red:
        title: Red
        contents: []
        extra: {
          a: 1, # one
          b: 2
        }
# The end.`;

/** The lines that an edit removes and adds. */
function change(edit, before = TEXT) {
  const text = new AreaText("lab.yaml", before);
  edit(text);
  const [a, b] = [before.split("\n"), text.text.split("\n")];
  while (a.length && a[0] === b[0]) [a.shift(), b.shift()];
  while (a.length && a.at(-1) === b.at(-1)) [a.pop(), b.pop()];
  return [...a.map((line) => `-${line}`), ...b.map((line) => `+${line}`)];
}

test("an edit changes only its own lines, and keeps their comments", () => {
  expect(change((text) => text.set(["rooms", "blue", "title"], "Navy: deep"))).toEqual([
    "-        title: Blue  # for now",
    '+        title: "Navy: deep"  # for now',
  ]);
  expect(change((text) => text.set(["rooms", "blue", "title"], "Two\nlines")).slice(1)).toEqual([
    "+        title: |-  # for now",
    "+          Two",
    "+          lines",
  ]);
  expect(change((text) => text.set(["rooms", "blue", "description"], "Short.")).at(-1)).toBe(
    "+        description: Short.  # long",
  );
});

test("the comments within a value outlast it, and a # in its text is not taken for one", () => {
  const before = `hall:
  contents:  # few
  # - sword
  - pebble # round
  description:
    # draft
    "Room
    # 1"
  text: |  # carved
    # not a comment
  exits: { north: { # locked
      to: den }, up: loft }
`;
  expect(change((text) => text.remove(["hall", "contents", 0]), before).slice(3)).toEqual([
    "+  contents: []  # few",
    "+  # - sword",
    "+  # round",
  ]);
  expect(change((text) => text.set(["hall", "description"], "Two\nlines"), before).slice(4)).toEqual([
    "+  description: |-",
    "+    Two",
    "+    lines",
    "+  # draft",
  ]);
  expect(change((text) => text.set(["hall", "text"], "Worn."), before).slice(2)).toEqual([
    "+  text: Worn.  # carved",
  ]);
  expect(change((text) => text.set(["hall", "exits", "north"], "den"), before).slice(2)).toEqual([
    "+  exits: {  # locked",
    "+           north: den, up: loft }",
  ]);
});

test("what is added follows the style round it", () => {
  expect(change((text) => text.set(["rooms", "7", "contents", 2], "c")).at(-1)).toBe(
    "+    7: { title: Seven, contents: [a, b, c] }",
  );
  expect(change((text) => text.set(["rooms", "blue", "contents", 2], "c"))).toEqual(["+        - c"]);
  expect(change((text) => text.set(["rooms", "8"], { title: "Eight", contents: ["a"] }))).toEqual([
    "+",
    "+    8:",
    "+      title: Eight",
    "+      contents: [a]",
  ]);
  expect(change((text) => text.set(["things", "a", "name"], "x"), "# Empty.\n")).toEqual([
    "+things:",
    "+  a:",
    "+    name: x",
  ]);
});

test("a key is found however the loader would read it", () => {
  expect(change((text) => text.remove(["rooms", "blue", "exits", "north"])).at(-1)).toBe(
    "+        exits: {up: {to: 7, hidden: yes},}",
  );
});

test("an edit that would reach through an alias is refused", () => {
  const shared = "things:\n  a: &a {name: x, container: {open: no}}\n  b: *a\n  c: {<<: *a}\n";
  for (const keys of [
    ["a", "name"],
    ["b", "name"],
    ["c", "container", "key"],
  ])
    expect(() => new AreaText("lab.yaml", shared).set(["things", ...keys], "y")).toThrow(/Edit the file/);
  expect(change((text) => text.set(["things", "c", "weight"], 2), shared).at(-1)).toBe(
    "+  c: {<<: *a, weight: 2}",
  );
});

test("any text can be put anywhere, and anything removed, with the rest as it was", () => {
  const placesIn = (value, keys = []) =>
    Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) => {
      const place = [...keys, Array.isArray(value) ? Number(key) : key];
      return [place, ...placesIn(inner, place)];
    });
  const words = fc.array(
    fc.constantFrom(..."a :#-,[]{}\"'\\&*!|>%é\n", "yes", "1", "a long run of words ".repeat(4)),
    { maxLength: 6 },
  );
  const step = fc.record({ place: fc.nat(), act: fc.constantFrom("set", "add", "remove"), words });
  const property = fc.property(fc.array(step, { maxLength: 4 }), (steps) => {
    const text = new AreaText("lab.yaml", TEXT);
    for (const { place, act, words } of steps) {
      const places = placesIn(parse(text.text));
      if (!places.length) return;
      const [keys, value] = [places[place % places.length], words.join("").trim()];
      const there = text.get(keys);
      if (act === "add") keys.push(Array.isArray(there) ? there.length : "new");
      const comments = () => text.text.match(/# (?:shown at|Where|for now|long|ripe|one)/g)?.sort();
      const before = comments();
      if (act === "remove") text.remove(keys);
      else text.set(keys, value);
      if (act !== "remove") expect(comments()).toEqual(before);
      if (act !== "remove") expect(keys.reduce((outer, key) => outer[key], parse(text.text))).toBe(value);
    }
    expect(text.text).toMatch(/^# The lab\.\n[\s\S]*# The end\.$/);
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
}, 30_000);

import fc from "fast-check";
import { expect, test } from "vitest";
import { formatProblem } from "../../src/areas/problems.js";
import { loadAreas } from "../support/areas.js";
import { folderOf, problemsOf } from "./folder.js";

const room = (lines) => `rooms:\n  hall:\n    title: Hall\n${lines.replace(/^/gm, "    ")}\n`;
const things = (lines, contents = "") =>
  `rooms: {hall: {title: Hall, contents: [${contents}]}}\nthings:\n${lines.replace(/^/gm, "  ")}\n`;

test("a problem shows its place, the line and a suggestion", () => {
  const [problem] = loadAreas(folderOf(room("exits:\n  north: hlal"))).problems;
  expect(formatProblem(problem)).toBe(
    [
      'lab.yaml:5:14: error: There is no room "hlal". Did you mean "hall"?',
      "  5 |       north: hlal",
      "    |              ^",
    ].join("\n"),
  );
});

test("one run reports every problem, and no false ones", () => {
  const lab = `start: hall
rooms:
  hall:
    titel: Hall
    exist: { north: cellar, east: /den/lair }
    contents: [aple, /den/bone]
  cellar:
    title: Cellar
    contents: [lair]
things:
  apple: { name: an apple, weight: heavy, fixed: maybe }
`;
  expect(problemsOf({ "lab.yaml": lab, "den.yaml": "rooms:\n\tlair: {}" })).toEqual([
    "den.yaml:2:1: error: This line is indented with a tab. YAML allows only spaces there.",
    'lab.yaml:4:5: error: Unknown key "titel". Did you mean "title"?',
    'lab.yaml:5:5: error: Unknown key "exist". Did you mean "exits"?',
    'lab.yaml:6:16: error: There is no thing "aple". Did you mean "apple"?',
    'lab.yaml:9:16: error: There is no thing "lair".',
    'lab.yaml:11:36: error: "weight" must be a number, not "heavy".',
    'lab.yaml:11:50: error: "fixed" must be true or false, not "maybe".',
  ]);
});

const laughs = Array.from({ length: 12 }, (_, n) => `  l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`).join(
  "\n",
);
const nested = (count, item) =>
  Array.from({ length: count }, (_, n) => `t${n}: {name: t, ${item(`t${n + 1}`)}}`).join("\n");

test.each(
  [
    [`${room("")}  Hall: {}`, /5:3: error: Duplicate key "Hall".*lab.yaml:2 and lab.yaml:5/],
    [
      things("hall: {name: x}"),
      /error: Duplicate key "hall".*room at lab.yaml:1 and as a thing at lab.yaml:3/,
    ],
    [{ "lab.yaml": room(""), "lab.yml": "" }, /Duplicate area \/lab.*lab.yaml and lab.yml/],
    [room("exits:\n  n: hall\n  north: hall"), /Duplicate exit "north".*lab.yaml:5 and lab.yaml:6/],
    [room("contents: [hall]"), /"hall" is a room \(lab.yaml:2\), not a thing/],
    [
      { "lab.yaml": room("contents: [bone]"), "den.yaml": "things: {bone: {name: x}}" },
      /Did you mean "\/den\/bone"/,
    ],
    [room("exits: {north: /lba/hall}"), /Did you mean "hall"/],
    [room("exits:\n  north:"), /"north" has no value/],
    [room("contents: [{count: 2}]"), /needs "thing"/],
    [room("contents: a, b"), /Write a list in brackets/],
    [room("description: Note: wet"), /4:.*colon and a space.*quotes/],
    [room("description: {red}Wet{/} paint"), /4:.*leading \{.*quotes/],
    [room('description: "Hi," it says.'), /4:.*closing quote/],
    [room('description: "Never closed\ncontents: []'), /4:18: .*quote.* never closed/],
    [room("contents: [a, b\ndescription: x"), /4:15: .*\[.* never closed/],
    [room("description: Door #3 is shut."), /warning: The text ends here/],
    [room("details: {mat: Worn, and wet}"), /comma needs quotes/],
    [room("\u00a0\u00a0description: x"), /no-break/],
    [room("description: *Wet*"), /alias/],
    [`${room("")}---\nrooms: {}`, /second YAML document/],
    [`reset: 15\n${room("")}`, /"reset" must be a time with its unit/],
    [
      things("a: {name: a, container: true, contents: [b]}\nb: {name: b, container: true, contents: [a]}"),
      /"a" contains itself: a holds b holds a/,
    ],
    [
      things(
        "a: {name: a, container: {capacity: 2}}\nb: {name: b, weight: 1.5}",
        "{thing: a, contents: [b, b]}",
      ),
      /"a" is overfull.* 3, .* 2/,
    ],
    [things("a: {name: a, contents: [b]}\nb: {name: b}"), /not a container/],
    [things("a: {name: a}", "{thing: a, worn: true}"), /Only the living/],
    [things("a: {name: a, container: {open: true, locked: true}}"), /both open and locked/],
    [things("a: {extends: a}"), /"a" extends itself/],
    [things("a: {name: a, was: c}\nb: {name: b, was: c}"), /Two keys say that they were \/lab\/c/],
    [things("a/b: {name: a}"), /cannot hold "\/"/],
    [things("a: {name: a, game: tictacteo}"), /error: .*Did you mean "tictactoe"/],
    [things("a: {name: a, game: {type: tictactoe, size: 2}}"), /3:46: error: .*from 3 to 19/],
    [things("a: {name: a, container: {locked: true}}"), /warning: "a" is locked, but has no "key"/],
    [
      things("a: {name: a, container: {locked: true, key: k}}\nk: {name: k}", "a"),
      /warning: .*not placed anywhere/,
    ],
    [
      things("a: {name: a, container: {locked: true, key: k}, contents: k}\nk: {name: k}", "a"),
      /warning: .*locked away/,
    ],
    [things("a: {name: a, ids: [orb, me]}"), /3:27: warning: .*"me".*keyword/],
    [things("a: {name: a, ids: [v1.2]}"), /warning: .*several steps/],
    [`start: hall\n${room("")}  attic: {title: Attic}`, /6:3: warning: The room "attic" is unreachable/],
    [{ "players.yaml": room("") }, /where characters live/],
    ["title: Empty", /no rooms/],
    [{}, /no area files/],
    ["- a\n- b", /must be a mapping/],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), /not a text file/],
    [`# ${"x".repeat(9 << 20)}`, /too large/],
    [`extra:\n  l0: &l0 x\n${laughs}`, /aliases in this file multiply/],
    ["extra: &a {b: *a}", /alias/],
    [`extra: ${"[".repeat(100_000)}`, /nested too deeply/],
    [`extra: ${"{a: ".repeat(100_000)}`, /nested too deeply/],
    [
      things(`${nested(9, (t) => `container: true, contents: {thing: ${t}, count: 99}`)}\nt9: {name: t}`),
      /more than 2000000 things/,
    ],
    [
      things(`${nested(120, (t) => `container: true, contents: ${t}`)}\nt120: {name: t}`),
      /more than 100 deep/,
    ],
  ].map(([files, pattern]) => [pattern, files]),
)("%s", (pattern, files) => {
  expect(problemsOf(files)).toEqual([expect.stringMatching(pattern)]);
});

test("a world with modules may name a game that only they know", () => {
  expect(problemsOf({ "lab.yaml": things("a: {name: a, game: go}"), "modules/go.js": "" })).toEqual([]);
});

test("any slip of the hand gives definitions or a located error", () => {
  const text = things(
    "a: &x {name: a box, container: {key: b, capacity: 3}, details: {lid: {ids: [top]}}}\nb:\n  extends: a\n  game: {type: reversi}",
    "a, {thing: b, count: 2}",
  );
  const dir = folderOf({});
  const slip = fc.tuple(
    fc.nat(text.length),
    fc.nat(8),
    fc.constantFrom("", ...":-[]{}#&*!|>'\"\t\n ,?", "*x", "<<: "),
  );
  const property = fc.property(fc.array(slip, { maxLength: 3 }), (slips) => {
    const edited = slips.reduce(
      (all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut),
      text,
    );
    const { definitions, problems } = loadAreas(dir, new Map([["lab.yaml", Buffer.from(edited)]]));
    expect(definitions === undefined).toBe(problems.some(({ severity }) => severity === "error"));
    for (const { line, column } of problems)
      expect(column).toBeLessThanOrEqual(edited.split("\n")[line - 1].length + 1);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
}, 20_000);

test("a misspelt exit does not make the rooms beyond it unreachable", () => {
  const rooms =
    "start: hall\nrooms:\n  hall: { title: H, exits: { up: atitc } }\n  attic: { title: A }\n  vault: { title: V }";
  expect(problemsOf(rooms)).toEqual([
    expect.stringContaining('There is no room "atitc". Did you mean "attic"?'),
    expect.stringContaining('The room "vault" is unreachable'),
  ]);
});

test("an area with many unreachable rooms gets one warning", () => {
  const cells = (count) => Array.from({ length: count }, (_, n) => `  c${n}: { title: C }\n`).join("");
  const warnings = (count) => problemsOf(`start: hall\nrooms:\n  hall: { title: H }\n${cells(count)}`);
  expect(warnings(10)).toHaveLength(10);
  expect(warnings(25)).toEqual([
    expect.stringMatching(/^lab.yaml:4:3: warning: The rooms "c0", .*"c9" and 15 more are unreachable/),
  ]);
});

test("a direction with two letters swapped is a warning, and other names of exits are not", () => {
  expect(problemsOf(room("exits: { nroth: hall, mouth: hall, seat: hall }"))).toEqual([
    'lab.yaml:4:14: warning: The exit "nroth" is not a direction. Did you mean "north"?',
  ]);
});

test("a key that is a room is one problem", () => {
  expect(problemsOf(things("box: { name: a box, container: { locked: true, key: hall } }", "box"))).toEqual([
    expect.stringContaining('"hall" is a room'),
  ]);
});

test("a bracket left open above a block is one problem", () => {
  expect(problemsOf("rooms: [\n  hall:\n    title: Hall\n    contents: [mat]\nthings: {}\n")).toEqual([
    "lab.yaml:1:8: error: The [ here is never closed.",
  ]);
});

test("a misaligned key is one problem, on its own line", () => {
  const rooms = "rooms:\n  a:\n    title: A\n\n# The next.\n b:\n    title: B\n\n  c:\n    title: C\n";
  expect(problemsOf(rooms)).toEqual([
    "lab.yaml:6:2: error: The indentation of this line matches none of the keys above it.",
  ]);
});

test("text that starts with a sign of YAML's is told to take quotes", () => {
  expect(problemsOf(room("description: *Very* bare."))).toEqual([
    expect.stringContaining("YAML gives a leading * a meaning of its own. Put the whole text in quotes."),
  ]);
});

import { expect, test } from "vitest";
import { problemsOf } from "./folder.js";

// A check that visited each of these 125 million clones would never get as far as refusing them.
test.each([
  ["a character that resets", "", ", resets: 30s"],
  ["an author", "authors: [ada]", ""],
])("nested counts past the limit are refused in an area with %s", (_, areaKeys, ratKeys) => {
  const problems = problemsOf(`${areaKeys}
rooms:
  den:
    title: Den
    contents:
      - rat
      - { thing: crate, count: 500, contents: [{ thing: box, count: 500, contents: [{ thing: pin, count: 500 }] }] }
things:
  rat: { name: a rat, living: true${ratKeys} }
  crate: { name: a crate, container: true }
  box: { name: a box, container: true }
  pin: { name: a pin }`);
  expect(problems.filter((problem) => problem.includes("error"))).toEqual([
    expect.stringContaining("This makes more than 2000000 things, which is the limit."),
  ]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { OspecError, spell } from "../../src/ospec/ast.js";
import { parseOspec } from "../../src/ospec/parser.js";
import { escapeName } from "../../src/ospec/steps.js";
import { fold } from "../../src/text/grammar.js";

const errorOf = (source) => {
  try {
    parseOspec(source);
  } catch (error) {
    return error;
  }
};

test.each([
  ["a..b", 3],
  ["(a", 3],
  ["a)", 2],
  ["()", 2],
  ["a\\", 2],
  ["", 1],
  ["a,", 3],
  [".a", 1],
  ["a. .b", 4],
  ["(a)b", 4],
  ["a(b)", 2],
  ["🍐🍐..a", 4],
  ["(".repeat(1500), 33],
])("a syntax error names its column: %j", (source, column) => {
  expect(errorOf(source)).toBeInstanceOf(OspecError);
  expect(errorOf(source).message).toContain(`column ${column}:`);
});

test("an ospec past the length limit is refused", () => {
  expect(errorOf("a.".repeat(3000)).message).toContain("too long");
});

test("spacing, case and normal form do not matter", () => {
  expect(parseOspec("  HERE . ( Red   Bead , CAFE\u0301 ) ")).toEqual(parseOspec("here.(red bead,café)"));
});

test("any text parses or gives an OspecError, and what parses is spelt so as to parse the same", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."ab2 .,()\\*/#~", "all", "second ", "me"),
    maxLength: 12,
  });
  fc.assert(
    fc.property(text, (source) => {
      const error = errorOf(source);
      if (error) return void expect(error).toBeInstanceOf(OspecError);
      const paths = parseOspec(source);
      expect(parseOspec(paths.map(spell).join(",")).map(spell)).toEqual(paths.map(spell));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("every name can be escaped", () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'ie2 .,()\\*/#~"', "all", "living"), minLength: 1, maxLength: 6 })
    .map(fold);
  fc.assert(
    fc.property(name.filter(Boolean), (id) => {
      const [[step, ...more]] = parseOspec(escapeName(id));
      expect(more).toEqual([]);
      expect(step.whole ?? step.atom.name).toBe(id);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

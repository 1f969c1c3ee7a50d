import { expect, test } from "vitest";
import { loadAreas } from "../support/areas.js";
import { folderOf } from "../support/world.js";

const load = (rest) => loadAreas(folderOf({ "lab.yaml": `rooms:\n  hall:\n    title: Hall\n${rest}\n` }));
const BRACES = "{{".repeat(125);

test.each([
  ["braces in double quotes", `"${BRACES}"`],
  ["brackets in single quotes", `'${"[".repeat(300)}'`],
  ["braces in plain text", `A ${BRACES}`],
  ["braces in a block", `|\n      ${BRACES}`],
  ["braces in a comment", `Bare. # ${BRACES}`],
  ["a ruled line", `|\n      ${"- ".repeat(300)}`],
  ["a no-break space after a colon in a block", "|\n      Avis:\u00a0fermé"],
  ["a no-break space after a colon in quotes", '"Un\n      avis:\u00a0fermé"'],
])("a description may hold %s", (_, text) => {
  expect(load(`    description: ${text}`).problems).toEqual([]);
});

test.each([
  [`extra: ${"[".repeat(300)}`, /nested too deeply/],
  [`extra: ${'["]", '.repeat(50_000)}`, /nested/],
  [`${"- ".repeat(300)}a`, /nested too deeply/],
  ["credits:\u00a0me", /no-break/],
])("the same characters are still refused after such a text (%#)", (line, message) => {
  const { problems } = load(`    description: |\n      ${BRACES}\n      Avis:\u00a0fermé\n${line}`);
  expect(problems).toMatchObject([{ line: 7, message: expect.stringMatching(message) }]);
});

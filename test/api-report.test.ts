import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { REPORT, readApi, reportOf, undocumented } from "../scripts/api-report.mjs";

let api = [];
beforeAll(() => {
  api = readApi();
});

test("the report of the main entry is up to date (if not, run `npm run api`)", () => {
  expect(reportOf(api)).toBe(readFileSync(REPORT, "utf8").replaceAll("\r\n", "\n"));
});

test("the report has a declaration of each name, under the name that users import", () => {
  expect(api.length).toBeGreaterThan(200);
  const lacking = api.filter(
    ({ name, declaration }) => !declaration.match(/^[\w ]+/)?.[0].includes(` ${name}`),
  );
  expect(lacking).toEqual([]);
});

test("each value of the main entry has a doc comment", () => {
  expect(undocumented(api)).toEqual([]);
});

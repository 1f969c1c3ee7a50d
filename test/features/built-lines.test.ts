import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no feature builds a command line to call another", () => {
  const runsOwnWords = /(?:\.run\(|\b(?:runInTurns|runWithAuthority)\([^,;]+,)\s*(?:["`[]|[^;()]*\?\s*["`])/;
  // A panel runs in the browser, where a command line is all that it can send.
  const files = readdirSync("src/features", { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !/\bpanel\b/.test(file),
  );
  expect(
    ["turn.run(`get all`)", 'turn.run(isOut ? "out" : way)'].filter((code) => !runsOwnWords.test(code)),
  ).toEqual([]);
  expect(files.length).toBeGreaterThan(300);
  expect(files.filter((file) => runsOwnWords.test(readFileSync(`src/features/${file}`, "utf8")))).toEqual([]);
});

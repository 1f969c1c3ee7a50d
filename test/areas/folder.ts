import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { loadAreas } from "../../src/areas/load.js";
import { formatProblem } from "../../src/areas/problems.js";

/** A temporary areas folder. One text stands for a folder that holds only lab.yaml. */
export function folderOf(files) {
  const dir = mkdtempSync(join(tmpdir(), "ospec-areas-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const named = typeof files === "string" || Buffer.isBuffer(files) ? { "lab.yaml": files } : files;
  for (const [file, content] of Object.entries(named)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), content);
  }
  return dir;
}

export function definitionsOf(files) {
  const { definitions, problems } = loadAreas(folderOf(files));
  if (!definitions) throw new Error(problems.map(formatProblem).join("\n"));
  return definitions;
}

/** The first line of each problem. */
export const problemsOf = (files) =>
  loadAreas(folderOf(files)).problems.map((problem) => formatProblem(problem).split("\n")[0]);

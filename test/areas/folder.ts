import { formatProblem } from "../../src/areas/problems.js";
import { loadAreas } from "../support/areas.js";
import { folderOf as folderWith } from "../support/world.js";

/** A temporary areas folder. One text stands for a folder that holds only lab.yaml. */
export const folderOf = (files) =>
  folderWith(typeof files === "string" || Buffer.isBuffer(files) ? { "lab.yaml": files } : files);

export function definitionsOf(files) {
  const { definitions, problems } = loadAreas(folderOf(files));
  if (!definitions) throw new Error(problems.map(formatProblem).join("\n"));
  return definitions;
}

/** The first line of each problem. */
export const problemsOf = (files) =>
  loadAreas(folderOf(files)).problems.map((problem) => formatProblem(problem).split("\n")[0]);

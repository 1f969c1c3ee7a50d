// What someone is told of the problems in area files. An author must not learn the keys or text of others' areas.

import {
  areaOf,
  areaPathOf,
  type EditLeavesErrors,
  type Entity,
  mayBuild,
  type Problem,
} from "../../../sdk.js";
import { says } from "./messages.js";

const GUESS = / Did you mean "(\/[^"]*)"\?/g;
const PLACE = /([^\s("]+\.ya?ml):\d+/gi;

/** Nothing, for a problem in a file that they may not read. One in their own file may still mention another area. */
export function problemFor(reader: Entity, problem: Problem): Problem | undefined {
  const mayRead = (file: string): boolean => mayBuild(reader, areaPathOf(file));
  if (!mayRead(problem.file)) return undefined;
  const message = problem.message
    .replace(GUESS, (guess, path) => (mayBuild(reader, areaOf(path)) ? guess : ""))
    .replace(PLACE, (place, file) => (mayRead(file) ? place : says.anotherFile()));
  return { ...problem, message };
}

/** Without a reader, as for the log, nothing is left out. */
export const problemsFor = (reader: Entity | undefined, problems: readonly Problem[]): readonly Problem[] =>
  reader ? problems.flatMap((problem) => problemFor(reader, problem) ?? []) : problems;

/** Why an edit was not made, with a line for each error that it would have left. */
export function errorsFor(reader: Entity | undefined, { message, problems }: EditLeavesErrors): string {
  const told = problemsFor(reader, problems);
  const lines = told.map(({ message, file, line }) => `${message} (${file}:${line})`);
  return [message, ...lines, ...(told.length < problems.length ? [says.errorElsewhere()] : [])].join("\n");
}

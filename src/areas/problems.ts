import { clean } from "../text/markup.js";

/** A problem is an error or a warning about one place in an area file. */
export interface Problem {
  readonly severity: "error" | "warning";
  /** Relative to the areas folder, with forward slashes. */
  readonly file: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** Holds any suggestion. */
  readonly message: string;
  /** The text of the line. */
  readonly source?: string;
}

const SHOWN = 100;

export const isError = (problem: Problem): boolean => problem.severity === "error";

/** `lab.yaml:12:7: error: …`, then the line itself with a caret under the column. */
export function formatProblem({ severity, file, line, column, message, source }: Problem): string {
  const head = clean(`${file}:${line}:${column}: ${severity}: ${message}`);
  if (!source?.trim()) return head;
  const from = column > SHOWN - 20 ? column - SHOWN / 2 : 0;
  const before = `${from ? "..." : ""}${clean(source.slice(from, column - 1))}`;
  const after = clean(source.slice(column - 1, from + SHOWN)) + (source.length > from + SHOWN ? "..." : "");
  const gutter = " ".repeat(String(line).length);
  return `${head}\n  ${line} | ${before}${after}\n  ${gutter} | ${" ".repeat([...before].length)}^`;
}

export const byPlace = (a: Problem, b: Problem): number =>
  a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;

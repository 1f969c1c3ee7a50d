import type { Problem } from "../areas/problems.js";
import type { Source } from "../areas/yaml/source.js";
import { Malformed, Scanner } from "./scanner.js";

/** Reads file after file, and gathers the faults of all of them. */
export class Reading {
  readonly problems: Problem[] = [];

  constructor(private readonly onFile: (file: string) => void = () => {}) {}

  /** Tries each way of closing a string in turn. If none fits, the one that got furthest says what is wrong. */
  file<T>(source: Source, closers: readonly RegExp[], read: (scanner: Scanner) => T): T | undefined {
    this.onFile(source.file);
    let furthest: Problem | undefined;
    for (const closer of closers) {
      const scanner = new Scanner(source, closer);
      try {
        const result = read(scanner);
        scanner.finish();
        for (const warning of scanner.warnings) this.problems.push(warning);
        return result;
      } catch (error) {
        if (!(error instanceof Malformed)) throw error;
        if (!furthest || error.problem.line > furthest.line) furthest = error.problem;
      }
    }
    if (furthest) this.problems.push(furthest);
    return undefined;
  }
}

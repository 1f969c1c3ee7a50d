import type { Problem } from "../areas/problems.js";
import type { Source } from "../areas/yaml/source.js";
import { Malformed, passedOver, Scanner } from "./scanner.js";

/** Reads file after file, and gathers the faults of all of them. */
export class Reading {
  readonly problems: Problem[] = [];
  /** The faults that were passed over, with `keepGoing`. */
  readonly skipped: Problem[] = [];

  constructor(
    private readonly onFile: (file: string) => void = () => {},
    private readonly keepGoing = false,
  ) {}

  /**
   * Tries each way of closing a string in turn. If none fits, the one that got furthest says what is wrong, or is
   * the one to keep going with. So `read` may be called several times.
   */
  file<T>(source: Source, closers: readonly RegExp[], read: (scanner: Scanner) => T): T | undefined {
    this.onFile(source.file);
    let furthest: { closer: RegExp; problem: Problem } | undefined;
    for (const closer of closers) {
      const outcome = this.#try(new Scanner(source, closer), read);
      if ("result" in outcome) return outcome.result;
      if (!furthest || outcome.problem.line > furthest.problem.line) furthest = { closer, ...outcome };
    }
    if (!furthest) return undefined;
    if (!this.keepGoing) return void this.problems.push(furthest.problem);
    const outcome = this.#try(new Scanner(source, furthest.closer, true), read);
    return "result" in outcome
      ? outcome.result
      : void this.skipped.push(passedOver(outcome.problem, "this file"));
  }

  #try<T>(scanner: Scanner, read: (scanner: Scanner) => T): { result: T } | { problem: Problem } {
    try {
      const result = read(scanner);
      scanner.finish();
      for (const warning of scanner.warnings) this.problems.push(warning);
      for (const fault of scanner.skipped) this.skipped.push(fault);
      return { result };
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      return { problem: error.problem };
    }
  }
}

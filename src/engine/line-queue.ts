import { clean } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import { lineTooLong, tooManyLines } from "../validation/engine.js";
import type { Limits } from "../world/limits.js";

/** The lines that wait for one connection. One that is past a limit waits as its refusal, so replies keep their order. */
export class LineQueue {
  readonly #lines: (string | Refusal)[] = [];
  #overflowed = false;

  constructor(private readonly limits: Limits) {}

  get length(): number {
    return this.#lines.length;
  }

  push(line: string): void {
    const { lineLength, queuedLines } = this.limits;
    if (this.#lines.length < queuedLines)
      this.#lines.push(line.length > lineLength ? lineTooLong(lineLength) : clean(line));
    else if (!this.#overflowed) {
      this.#lines.push(tooManyLines(queuedLines));
      this.#overflowed = true;
    }
  }

  take(): string | Refusal {
    const line = this.#lines.shift() ?? "";
    this.#overflowed &&= this.#lines.length > 0;
    return line;
  }

  clear(): void {
    this.#lines.length = 0;
  }
}

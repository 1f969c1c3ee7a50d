import { clean } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import { lineTooLong, tooManyLines } from "../validation/engine.js";
import type { Limits } from "../world/limits.js";
import type { Control } from "./client.js";

export type Input = string | Control;

function textOf(input: Input): string {
  if (typeof input === "string") return input;
  if ("request" in input) return input.request.text;
  return "command" in input ? input.command : input.login.values.join(" ");
}

function cleaned(input: Input): Input {
  if (typeof input === "string") return clean(input);
  // A request is JSON, and whoever handles it cleans what it will show.
  if ("request" in input) return input;
  if ("command" in input) return { command: clean(input.command) };
  return { login: { way: input.login.way, values: input.login.values.map((value) => clean(value).trim()) } };
}

/** The lines that wait for one connection. One that is past a limit waits as its refusal, so replies keep their order. */
export class LineQueue {
  readonly #lines: (Input | Refusal)[] = [];
  #overflowed = false;

  constructor(private readonly limits: Limits) {}

  get length(): number {
    return this.#lines.length;
  }

  push(input: Input): void {
    const { lineLength, queuedLines } = this.limits;
    if (this.#lines.length < queuedLines)
      this.#lines.push(textOf(input).length > lineLength ? lineTooLong(lineLength) : cleaned(input));
    else if (!this.#overflowed) {
      this.#lines.push(tooManyLines(queuedLines));
      this.#overflowed = true;
    }
  }

  take(): Input | Refusal {
    const line = this.#lines.shift() ?? "";
    this.#overflowed &&= this.#lines.length > 0;
    return line;
  }

  clear(): void {
    this.#lines.length = 0;
  }
}

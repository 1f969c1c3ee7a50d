/** A line is known by how it starts, so `endif` is an `end`. Those with a space need it. */
const KEYWORD = /^(?:(if|elseif|while|switch|case) |(else|end|done|break|case|default|\*))/i;

export type Keyword =
  "if" | "elseif" | "else" | "end" | "while" | "switch" | "case" | "default" | "break" | "done" | "*";

export interface Line {
  /** From 1, counting blank lines too. */
  readonly number: number;
  readonly text: string;
  /** Absent for a command. */
  readonly keyword: Keyword | undefined;
  /** What follows the keyword. */
  readonly rest: string;
}

/** A script's lines, and where its blocks end. A block that is never closed runs to the last line. */
export class Program {
  readonly lines: readonly Line[];
  /** For each line, the `end` and the `done` that close the blocks which the next line is in. */
  readonly #ends: readonly number[];
  readonly #dones: readonly number[];
  readonly #loops = new Map<number, number>();

  constructor(script: string) {
    this.lines = script.split(/\r?\n/).flatMap((written, index) => {
      const text = written.trimStart();
      const [head = "", spaced, bare] = KEYWORD.exec(text) ?? [];
      const keyword = (spaced ?? bare)?.toLowerCase() as Keyword | undefined;
      return text ? { number: index + 1, text, keyword, rest: text.slice(head.length) } : [];
    });
    this.#ends = this.#closers(["if"], "end");
    this.#dones = this.#closers(["while", "switch"], "done");
    for (const [at, { keyword }] of this.lines.entries())
      if (keyword === "while") this.#loops.set(this.doneAfter(at), at);
  }

  #closers(openers: readonly (Keyword | undefined)[], closer: Keyword): number[] {
    const last = this.lines.length - 1;
    const closers = this.lines.map(() => last);
    for (let at = last - 1; at >= 0; at--) {
      const { keyword } = this.lines[at + 1] as Line;
      const next = closers[at + 1] as number;
      closers[at] =
        keyword === closer ? at + 1 : openers.includes(keyword) ? (closers[next] as number) : next;
    }
    return closers;
  }

  endAfter(at: number): number {
    return this.#ends[at] as number;
  }

  doneAfter(at: number): number {
    return this.#dones[at] as number;
  }

  /** The `while` that this `done` closes, if it closes one. */
  loopClosedBy(at: number): number | undefined {
    return this.#loops.get(at);
  }
}

const MAX_PROGRAMS = 500;
const PROGRAMS = new Map<string, Program>();

/** A script is read when it first runs, and only those in use are kept. */
export function programOf(script: string): Program {
  let program = PROGRAMS.get(script);
  if (!program) {
    if (PROGRAMS.size >= MAX_PROGRAMS) PROGRAMS.clear();
    program = new Program(script);
    PROGRAMS.set(script, program);
  }
  return program;
}

import { excerpt } from "../../text/grammar.js";
import type { Problem } from "../problems.js";
import type { Source, Spot } from "../yaml/source.js";
import type { Numbered } from "./model.js";

/** The first fault in a file, past which it cannot be read. */
export class Malformed extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Which `~` closes a string. */
export const CLOSERS = {
  any: /~/g,
  /** The last on its line, and whatever follows it there is a comment. */
  lastOnLine: /~[^~\n]*$/gm,
  endOfLine: /~[ \t]*$/gm,
  veryEndOfLine: /~$/gm,
};

const NUMBER = /[-+]?\d{1,15}(?:\|\s*[-+]?\d{1,15})*(?!\d)/y;
const WORD = /'[^'\n]*'|"[^"\n]*"|[^\s#]\S*/y;
const LINE = /[^\n]*/y;
const LINE_END = /[ \t]*\n/y;
/** Lines that are far likelier to be part of a record than of a description. */
const STRUCTURE = /^(?:#\d+|D\d|[SE]|[-\w|]+ [-\w|]+ -?\d+(?: [-\w|]+)*|-?\d+ [A-Z' ]+)[ \t]*$/m;

/** Reads the numbers, words and `~`-closed strings of one file. Every failure names its line. */
export class Scanner {
  readonly warnings: Problem[] = [];
  readonly #text: string;
  #at = 0;
  /** What is being read, such as "room 3001". */
  #record = "";
  /** The first string of this record that seems to have run on past its end. */
  #suspect: { at: number; what: string } | undefined;

  constructor(
    private readonly source: Source,
    private readonly closer: RegExp,
  ) {
    this.#text = source.text;
  }

  /** The next character that is neither space nor comment, or "" at the end of the file. */
  peek(): string {
    for (;;) {
      const char = this.#text.charAt(this.#at);
      if (char === "*") this.restOfLine();
      else if (char && char <= " ") this.#at++;
      else return char;
    }
  }

  spot(): Spot {
    this.peek();
    return this.source.at(this.#at);
  }

  /** Whether a sticky pattern matches next. */
  sees(pattern: RegExp): boolean {
    this.peek();
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text);
  }

  take(pattern: RegExp): string | undefined {
    this.peek();
    return this.takeHere(pattern);
  }

  /** As `take`, without first passing over space and comments. */
  takeHere(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  expect(pattern: RegExp, what: string): string {
    return this.take(pattern) ?? this.expected(what);
  }

  /** Also reads a sum, such as `2|64`. */
  number(what: string): number {
    const parts = this.expect(NUMBER, `a number for ${what}`).split("|");
    return parts.reduce((sum, part) => sum + Number(part), 0);
  }

  word(what: string): string {
    return this.expect(WORD, what).replace(/^(['"])(.*)\1$/, "$2");
  }

  restOfLine(): string {
    const line = this.takeHere(LINE) ?? "";
    this.takeHere(LINE_END);
    return line.trimEnd();
  }

  /** The fields of the next line, which must start as `shape` says. */
  row(shape: RegExp, what: string): string[] {
    if (!this.sees(shape)) this.expected(what);
    return this.restOfLine().replace(/\*.*/, "").trimEnd().split(/\s+/);
  }

  /** A string of any length. */
  text(what: string): string {
    const start = this.#at;
    this.closer.lastIndex = start;
    const closer = this.closer.exec(this.#text);
    if (!closer) {
      if (!this.peek()) this.expected(what);
      this.#suspect ??= { at: start, what };
      this.fail("The file ends before it is closed.");
    }
    this.#at = closer.index + closer[0].length;
    this.takeHere(LINE_END);
    const text = this.#text.slice(start, closer.index);
    if (!this.#suspect && STRUCTURE.test(text)) this.#suspect = { at: start, what };
    return text;
  }

  /** A string that is meant to be one line. */
  name(what: string): string {
    this.takeHere(LINE_END);
    const start = this.#at;
    const name = this.text(what).trim();
    if (name.includes("\n")) this.#suspect ??= { at: start, what };
    return name;
  }

  /** Starts a record, for the messages that follow. */
  begin(record: string): void {
    this.#record = record;
    this.#suspect = undefined;
  }

  /** Reads `#vnum` and the record that it opens. */
  numbered<T>(kind: string, read: () => T): T & Numbered {
    const spot = this.spot();
    const start = this.#at;
    const vnum = Number(
      this.expect(/#[ \t]*\d{1,9}(?!\d)~?/y, `the next ${kind}'s #number`).replace(/\D/g, ""),
    );
    this.takeHere(this.closer === CLOSERS.any ? /[ \t]*(?:\*[^~\n]*)?\n/y : /[^\n]*\n/y);
    this.begin(`${kind} ${vnum}`);
    const record = read();
    return { ...record, vnum, spot, written: this.#text.slice(start, this.#at) };
  }

  expected(what: string): never {
    if (!this.peek()) this.fail(`The file ends where ${what} should be. Has it been cut short?`);
    const start = this.#at;
    const found = excerpt(this.restOfLine(), 40);
    this.fail(`Expected ${what}, but found "${found}".`, start);
  }

  fail(message: string, at = this.#at): never {
    const spot = this.source.at(Math.min(at, this.#text.trimEnd().length));
    const where = this.#record ? `In ${this.#record}: ` : "";
    if (!this.#suspect) throw new Malformed(spot.error(where + message));
    const cause = `The closing "~" seems to be missing from ${this.#suspect.what}, which starts here.`;
    throw new Malformed(
      this.source.at(this.#suspect.at).error(`${where}${cause} Then, at ${spot}: ${message}`),
    );
  }
}

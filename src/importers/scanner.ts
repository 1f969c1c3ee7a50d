import type { Problem } from "../areas/problems.js";
import type { Source, SourceLocation } from "../areas/yaml/source.js";
import type { Numbered } from "../import-kit/index.js";
import { excerpt } from "../text/grammar.js";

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
  /** A run of them is part of a picture. */
  aloneAtEndOfLine: /(?<!~)~[ \t]*$/gm,
};

const NUMBER = /[-+]?\d{1,15}(?:\|\s*[-+]?\d{1,15})*(?!\d)/y;
const WORD = /'[^'\n]*'|"[^"\n]*"|[^\s#]\S*/y;
const LINE = /[^\n]*/y;
const LINE_END = /[ \t]*\n/y;
const SPACES = /[ \t]*/y;
/** C's `scanf` needs no space before a sign, so "0-1" is two numbers. */
const JOINED_NUMBERS = /(?<!\S)[-+]?\d+(?:[-+]\d+)+(?!\S)/g;
const END_MARKS = /#?\$~?|S(?!\S)|#\d+(?=\s*(?:\$|$))/y;
/** Lines that are far likelier to be part of a record than of a description. */
const STRUCTURE = /^(?:#\d+|D\d|[SE]|[-\w|]+ [-\w|]+ -?\d+(?: [-\w|]+)*|-?\d+ [A-Z' ]+)[ \t]*$/m;

/** The start of a line that opens a record or a section, or ends the file. */
const NEXT_RECORD = /#(?:\d+~?[ \t]*$|[A-Z]{4}|\$)|\$~?[ \t]*$/;
const AT_RECORD = new RegExp(NEXT_RECORD.source, "my");
const AT_SECTION = /#(?:[A-Z]{4}|\$)/y;

export const NEXT_LINE = /./;

export const passedOver = (problem: Problem, what: string): Problem => ({
  ...problem,
  severity: "warning",
  message: `Passed over ${what}. ${problem.message}`,
});

const markerOf = (letter: string) => ({
  exact: new RegExp(String.raw`${letter}[ \t]*(?:\*.*)?$`, "my"),
  loose: new RegExp(String.raw`${letter}[^~\n]*$`, "my"),
});
const MARKERS = { A: markerOf("A"), E: markerOf("E"), S: markerOf("S") };

const sumOf = (written: string): number => written.split("|").reduce((sum, part) => sum + Number(part), 0);

/** Reads the numbers, words and `~`-closed strings of one file. Every failure names its line. */
export class Scanner {
  readonly warnings: Problem[] = [];
  /** The faults that were passed over, with `keepGoing`. */
  readonly skipped: Problem[] = [];
  readonly #text: string;
  #at = 0;
  /** What is being read, such as "room 3001". */
  #record = "";
  /** The first string of this record that seems to have run on past its end. */
  #suspect: { at: number; what: string } | undefined;

  constructor(
    private readonly source: Source,
    private readonly closer: RegExp,
    private readonly keepGoing = false,
  ) {
    this.#text = source.text;
  }

  /** The next character that is neither space nor comment, or "" at the end of the file. */
  peek(): string {
    for (;;) {
      const char = this.#text.charAt(this.#at);
      if (char === "*") this.restOfLine();
      // A colour code is part of the text that it starts.
      else if (char && char <= " " && !this.#text.startsWith("\x1b[", this.#at)) this.#at++;
      else return char;
    }
  }

  location(): SourceLocation {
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
    return sumOf(this.expect(NUMBER, `a number for ${what}`));
  }

  /** The next number, if there is one, and only from this line unless `mayWrap`. */
  optionalNumber(mayWrap: boolean): number | undefined {
    const start = this.#at;
    this.takeHere(mayWrap ? /\s*/y : SPACES);
    const found = this.takeHere(NUMBER);
    if (found !== undefined) return sumOf(found);
    this.#at = start;
    return undefined;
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
    this.peek();
    const start = this.#at;
    const line = this.restOfLine()
      .replace(/\*.*/, "")
      .replace(JOINED_NUMBERS, (numbers) => numbers.replace(/(?<=\d)[-+]/g, " $&"));
    shape.lastIndex = 0;
    if (shape.test(line)) return line.trimEnd().split(/\s+/);
    this.#at = start;
    return this.expected(what);
  }

  /**
   * Takes, with a warning, a slip that the source's own server lets pass.
   * After a string that seems to have run on, it is no slip but the first sign of damage.
   */
  tolerate(pattern: RegExp, verdict: string): string | undefined {
    if (this.#suspect || !this.sees(pattern)) return undefined;
    const location = this.location();
    const line = excerpt(this.#text.slice(this.#at, this.#at + 80).split("\n")[0] as string, 40);
    this.warn(location, `"${line.trimEnd()}" ${verdict}.`);
    return this.take(pattern);
  }

  /** Reads a line that opens or closes a block in CircleMUD, which heeds only its first letter. */
  marker(letter: keyof typeof MARKERS): boolean {
    const { exact, loose } = MARKERS[letter];
    return (this.take(exact) ?? this.tolerate(loose, `is read as "${letter}"`)) !== undefined;
  }

  /** Warns of anything after the marks that end a file, which the source's server would never read either. */
  finish(): void {
    this.begin("");
    while (this.take(END_MARKS));
    if (this.peek())
      this.warn(this.location(), "This comes after the mark that ends the file, so it is not imported.");
  }

  warn(location: SourceLocation, message: string): void {
    this.warnings.push(location.warning(this.#where + message));
  }

  get #where(): string {
    return this.#record ? `In ${this.#record}: ` : "";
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
  sentence(what: string): string {
    this.takeHere(LINE_END);
    const start = this.#at;
    const text = this.text(what);
    if (text.trim().includes("\n")) this.#suspect ??= { at: start, what };
    return text;
  }

  name(what: string): string {
    return this.sentence(what).trim();
  }

  /**
   * Runs `read`. With `keepGoing`, a fault in it is noted, and reading resumes at the next line that `resume`
   * matches, or else at the end of the file.
   */
  attempt<T>(what: string, resume: RegExp, read: () => T): T | undefined {
    if (!this.keepGoing) return read();
    this.peek();
    const start = this.#at;
    const suspect = this.#suspect;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      const next = new RegExp(`^(?=${resume.source})`, "gm");
      next.lastIndex = start + 1;
      this.#at = next.exec(this.#text)?.index ?? this.#text.length;
      this.#suspect = suspect;
      const first = this.source.locate(start).line;
      const last = this.source.locate(Math.max(start, this.#at - 1)).line;
      this.skipped.push(
        passedOver(
          error.problem,
          `${what} (${last > first ? `lines ${first} to ${last}` : `line ${first}`})`,
        ),
      );
      return undefined;
    }
  }

  /** Fails at what comes next, or passes over it. Says whether the record goes on after it. */
  unexpected(what: string, resume: RegExp): boolean {
    // The record is then damaged as a whole.
    if (this.#suspect || !this.peek()) this.expected(what);
    const isCutShort = this.sees(AT_RECORD);
    if (isCutShort && this.keepGoing)
      this.skipped.push(
        passedOver(this.location().error(`${this.#where}Expected ${what}.`), "the missing end"),
      );
    else
      this.attempt("this part", new RegExp(`${resume.source}|${NEXT_RECORD.source}`), () =>
        this.expected(what),
      );
    return !this.sees(AT_RECORD);
  }

  /** Reads records until `isEnd`. */
  records<T>(isEnd: () => boolean, read: () => T, resume = NEXT_RECORD): T[] {
    const records: T[] = [];
    while (!isEnd()) {
      const isLast = !this.peek();
      const isRecord = resume === NEXT_RECORD && this.peek() === "#";
      const record = this.attempt(
        isLast ? "the missing end" : isRecord ? "this record" : "this part",
        resume,
        read,
      );
      if (record !== undefined) records.push(record);
      if (isLast) break;
      // A section that lacks its end must not swallow the next.
      if (this.keepGoing && (this.sees(AT_SECTION) || (record === undefined && !this.peek()))) break;
    }
    return records;
  }

  /** Starts a record, for the messages that follow. */
  begin(record: string): void {
    this.#record = record;
    this.#suspect = undefined;
  }

  /** Reads `#vnum` and the record that it opens. */
  numbered<T>(kind: string, read: () => T): T & Numbered {
    const location = this.location();
    const start = this.#at;
    const vnum = Number(
      this.expect(/#\s*\+?\d{1,9}(?!\d)~?/y, `the next ${kind}'s #number`).replace(/\D/g, ""),
    );
    this.takeHere(this.closer === CLOSERS.any ? /[ \t]*(?:\*[^~\n]*)?\n/y : /[^\n]*\n/y);
    this.begin(`${kind} ${vnum}`);
    const record = read();
    return { ...record, vnum, location, written: this.#text.slice(start, this.#at) };
  }

  expected(what: string): never {
    if (!this.peek()) this.fail(`The file ends where ${what} should be. Has it been cut short?`);
    const start = this.#at;
    const found = excerpt(this.restOfLine(), 40);
    this.fail(`Expected ${what}, but found "${found}".`, start);
  }

  fail(message: string, at = this.#at): never {
    const location = this.source.at(Math.min(at, this.#text.trimEnd().length));
    const where = this.#where;
    if (!this.#suspect) throw new Malformed(location.error(where + message));
    const cause = `The closing "~" seems to be missing from ${this.#suspect.what}, which starts here.`;
    throw new Malformed(
      this.source.at(this.#suspect.at).error(`${where}${cause} Then, at ${location}: ${message}`),
    );
  }
}

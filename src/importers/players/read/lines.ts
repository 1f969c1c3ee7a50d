// The text files that tbaMUD keeps about players are read a line at a time.
import type { Problem } from "../../../areas/problems.js";
import type { Source, SourceLocation } from "../../../areas/yaml/source.js";
import { excerpt } from "../../../text/grammar.js";

/** A file cannot be read on from this place. */
export class Damaged extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export class Lines {
  readonly #lines: string[];
  #index = 0;
  #offset = 0;
  #last = 0;

  constructor(readonly source: Source) {
    this.#lines = source.text.split("\n");
  }

  /** Where the line that was last read begins. */
  get location(): SourceLocation {
    return this.source.at(this.#last);
  }

  fail(message: string, location = this.location): never {
    throw new Damaged(location.error(message));
  }

  #advance(isWanted: (line: string) => boolean = () => true): string | undefined {
    while (this.#index < this.#lines.length) {
      const line = this.#lines[this.#index++] as string;
      const start = this.#offset;
      this.#offset += line.length + 1;
      if (!isWanted(line)) continue;
      this.#last = start;
      return line;
    }
    return undefined;
  }

  /** The next line that is neither blank nor a comment. */
  next(): string | undefined {
    return this.#advance((line) => line.trim() !== "" && !line.startsWith("*"));
  }

  expect(what: string): string {
    return this.next() ?? this.fail(`The file ends here, before ${what}.`);
  }

  /** Splits a line such as `Levl: 12`. */
  tagged(line: string): [tag: string, value: string] {
    const [, tag, value = ""] = /^([A-Za-z]\w{1,3}) {0,3}: *(.*)$/s.exec(line) ?? [];
    return tag ? [tag, value] : this.fail(`Expected a line such as "Name: value", not "${excerpt(line)}".`);
  }

  /** The whole numbers of a line, of which there must be `least` or more. */
  numbers(text: string, least: number, what: string): number[] {
    const words = text.trim().split(/[\s/]+/);
    if (words.length < least || !words.every((word) => /^[-+]?\d{1,15}$/.test(word)))
      this.fail(`Expected ${what}, not "${excerpt(text.trim())}".`);
    return words.map((word) => Number(word) + 0);
  }

  number(text: string, tag: string): number {
    return this.numbers(text, 1, `a number for "${tag}"`)[0] as number;
  }

  /** Fields of 32 flags each, written as numbers or as letters. */
  flags(text: string, tag: string): string[] {
    const fields = text.trim().split(/\s+/);
    if (!fields.every((field) => /^(?:-?\d{1,10}|[a-zA-Z]+)$/.test(field)))
      this.fail(`Expected flags for "${tag}", not "${excerpt(text.trim())}".`);
    return fields;
  }

  /** The lines up to the first that ends in a tilde. */
  text(what: string): string {
    const { location } = this;
    const lines: string[] = [];
    for (let line = this.#advance(); line !== undefined; line = this.#advance()) {
      const end = line.trimEnd();
      if (end.endsWith("~")) return [...lines, end.slice(0, -1)].join("\n");
      lines.push(line);
    }
    return this.fail(`The file ends before the "~" that closes ${what}.`, location);
  }
}

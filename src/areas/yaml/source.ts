import type { Problem } from "../problems.js";

/** A place in an area file. */
export class SourceLocation {
  constructor(
    readonly source: Source,
    readonly offset: number,
  ) {}

  error(message: string): Problem {
    return { severity: "error", ...this.source.locate(this.offset), message };
  }

  warning(message: string): Problem {
    return { severity: "warning", ...this.source.locate(this.offset), message };
  }

  /** `lab.yaml:12`. */
  toString(): string {
    return `${this.source.file}:${this.source.locate(this.offset).line}`;
  }
}

/** The text of one file, which turns offsets into lines and columns. */
export class Source {
  #lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  at(offset: number): SourceLocation {
    return new SourceLocation(this, offset);
  }

  locate(offset: number): { file: string; line: number; column: number; source: string } {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const starts = this.#lineStarts;
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    const start = starts[low] as number;
    const source = this.text.slice(start, (starts[low + 1] ?? this.text.length + 1) - 1);
    return { file: this.file, line: low + 1, column: offset - start + 1, source };
  }
}

const NUL = 0;
const LF = 10;
const CR = 13;
const MAX_BYTES_IN_A_CHARACTER = 4;

function applyErasures(line: string): string {
  if (!line.includes("\b") && !line.includes("\x7f")) return line;
  const kept: string[] = [];
  for (const character of line) {
    if (character !== "\b" && character !== "\x7f") kept.push(character);
    else while (/\p{M}/u.test(kept.pop() ?? ""));
  }
  return kept.join("");
}

/** Turns bytes into lines, which end at CR LF, CR NUL, LF or CR however the bytes are split. */
export class LineReader {
  encoding: "utf8" | "latin1" = "utf8";
  /** A line has ended as telnet ends them, and not in a bare LF. */
  sawReturn = false;
  /** The unfinished line, one character for each byte. */
  #pending = "";
  #overflowed = false;
  #afterReturn = false;

  constructor(
    private readonly longest: number,
    private readonly onLine: (line: string) => void,
  ) {}

  push(bytes: Buffer, start = 0, end = bytes.length): void {
    let from = start;
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (this.#afterReturn && (byte === LF || byte === NUL)) from = at + 1;
      else if (byte === CR || byte === LF) {
        this.sawReturn ||= byte === CR;
        this.#endLine(bytes, from, at);
        from = at + 1;
      }
      this.#afterReturn = byte === CR;
    }
    if (from < end) this.#keep(bytes, from, end);
  }

  /** Forgets the unfinished line. */
  erase(): void {
    this.#pending = "";
    this.#overflowed = false;
  }

  /** Hands over a last line that has no ending. */
  finish(): void {
    if (this.#pending || this.#overflowed) this.#endLine(Buffer.alloc(0), 0, 0);
  }

  #keep(bytes: Buffer, start: number, end: number): void {
    this.#overflowed ||= this.#pending.length + end - start > this.longest * MAX_BYTES_IN_A_CHARACTER;
    this.#pending = this.#overflowed ? "" : this.#pending + bytes.toString("latin1", start, end);
  }

  #endLine(bytes: Buffer, start: number, end: number): void {
    let line: string;
    if (this.#pending || this.#overflowed || end - start > this.longest) {
      this.#keep(bytes, start, end);
      // A line too long to keep is never cut short and run: a stand-in takes its turn, and is refused.
      line = this.#overflowed
        ? "?".repeat(this.longest + 1)
        : Buffer.from(this.#pending, "latin1").toString(this.encoding);
      this.#pending = "";
      this.#overflowed = false;
    } else line = bytes.toString(this.encoding, start, end);
    this.onLine(applyErasures(line));
  }
}

// Reads the everyday part of YAML several times faster than the full parser, to the same tree. At anything else,
// whether an error or only unusual, it gives up, and the full parser reads the file. A test compares the two.
// bench/yaml.bench.mjs measures whether a library could take its place.
import type { Entry, Text, Tree } from "./tree.js";

const MAX_DEPTH = 40;

const UNUSUAL = /[^\n -~\u00a0-\u2027\u202a-\ufefe]/;
const GAP = /(?: *(?:(?<![^ \n])#[^\n]*)?\n)* */y;
const LINE_END = / *(?:(?<= )#(?= |\n)[^\n]*)?\n/y;
const KEY = /[\w$/\u00aa-\u1fff][^\n:#,[\]{}]{0,200}(?<! )(?=:[ \n])/y;
const QUOTED = /"[^"\\\n]*"|'(?:[^'\n]|'')*'(?!')|"(?:[^"\\\n]|\\["\\n])*"/y;
const FIRST = /[\w(/.+$~\u00aa-\u1fff\u2010-\u2027]|-\w/y;
const PLAIN_END = /\n| #|:[ \n]/g;
const FLOW_PLAIN_END = /[\n,[\]{}]| #|:[ \n,[\]{}]/g;
const BLOCK_HEADER = /(?:\|[1-9]?|>)-?\n/y;
const BRACKET = /[[{]/y;
const SPACES = / */y;

const GIVE_UP = Symbol("unusual YAML");

class QuickReader {
  #at = 0;
  /** The column of the next line with content, at whose first character `#at` then is. -1 at the end. */
  #indent = 0;
  #depth = 0;

  constructor(private readonly text: string) {}

  read(): Tree {
    if (this.text.startsWith("---\n")) this.#at = 4;
    this.#nextLine();
    if (this.#indent !== 0) throw GIVE_UP;
    const tree = this.#map(0);
    if (this.#indent >= 0) throw GIVE_UP;
    return tree;
  }

  #sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    return pattern.test(this.text);
  }

  #take(pattern: RegExp): string | undefined {
    if (!this.#sees(pattern)) return undefined;
    const taken = this.text.slice(this.#at, pattern.lastIndex);
    this.#at = pattern.lastIndex;
    return taken;
  }

  #nextLine(): void {
    const gap = this.#take(GAP) as string;
    this.#indent = this.#at === this.text.length ? -1 : gap.length - gap.lastIndexOf("\n") - 1;
  }

  #endLine(): void {
    if (this.#take(LINE_END) === undefined) throw GIVE_UP;
    this.#nextLine();
  }

  #deeper<T>(read: () => T): T {
    if (++this.#depth > MAX_DEPTH) throw GIVE_UP;
    const result = read();
    this.#depth--;
    return result;
  }

  #key(): string {
    const key = this.#take(KEY) ?? this.#quoted()?.text;
    if (key === undefined || key.length > 300 || !/^:[ \n]/.test(this.text.slice(this.#at, this.#at + 2)))
      throw GIVE_UP;
    this.#at++;
    this.#take(SPACES);
    return key;
  }

  #map(indent: number): Tree {
    const entries: Entry[] = [];
    do {
      const at = this.#at;
      entries.push({ key: this.#key(), at, value: this.#deeper(() => this.#valueOfKey(indent)) });
    } while (this.#indent === indent);
    return { kind: "map", at: (entries[0] as Entry).at, entries };
  }

  #valueOfKey(indent: number): Tree {
    const at = this.#at;
    if (!this.#sees(LINE_END)) return this.#value(indent);
    this.#endLine();
    if (this.#indent >= indent && this.text.startsWith("- ", this.#at)) return this.#list(this.#indent);
    if (this.#indent <= indent) return { kind: "text", at, text: "", plain: true };
    return this.#sees(BRACKET) ? this.#value(indent) : this.#map(this.#indent);
  }

  #list(indent: number): Tree {
    const at = this.#at;
    const items = [] as Tree[];
    while (this.#indent === indent && this.text.startsWith("- ", this.#at)) {
      this.#at++;
      const column = indent + 1 + (this.#take(SPACES) as string).length;
      items.push(this.#sees(KEY) ? this.#map(column) : this.#value(indent));
    }
    return { kind: "list", at, items };
  }

  /** A value that starts on the line of its key or dash, which is at `indent`. */
  #value(indent: number): Tree {
    if (this.#sees(BLOCK_HEADER)) return this.#block(indent);
    const at = this.#at;
    const closed = this.#quoted() ?? this.#flow(indent);
    if (closed) {
      this.#endLine();
      return closed;
    }
    let text = "";
    for (let runsOn = true; runsOn; ) {
      text += (text && " ") + this.#plain(PLAIN_END);
      const end = this.#at;
      this.#endLine();
      runsOn = this.#indent > indent && this.#at === end + 1 + this.#indent;
    }
    return { kind: "text", at, text, plain: true };
  }

  #plain(end: RegExp): string {
    if (!this.#sees(FIRST)) throw GIVE_UP;
    const from = this.#at;
    end.lastIndex = from;
    this.#at = (end.exec(this.text) as RegExpExecArray).index;
    while (this.text[this.#at - 1] === " ") this.#at--;
    return this.text.slice(from, this.#at);
  }

  #quoted(): Text | undefined {
    const at = this.#at;
    const written = this.#take(QUOTED);
    if (written === undefined) return undefined;
    const text = written.startsWith("'") ? written.slice(1, -1).replaceAll("''", "'") : JSON.parse(written);
    return { kind: "text", at, text, plain: false };
  }

  #block(indent: number): Text {
    const { text: all } = this;
    const at = this.#at;
    const header = this.#take(BLOCK_HEADER) as string;
    const lines: string[] = [];
    const stated = Number(header[1]);
    let margin = stated ? indent + stated : 0;
    while (this.#at < all.length) {
      const line = all.slice(this.#at, all.indexOf("\n", this.#at));
      // Under a stated margin, spaces beyond it are text even on a line that has nothing else.
      const column = stated && line.length > margin ? line.search(/[^ ]|$/) : line.search(/[^ ]/);
      margin ||= column;
      if (margin <= indent || (line && column < 0) || (column > margin && header.startsWith(">")))
        throw GIVE_UP;
      if (line && column < margin) break;
      lines.push(line.slice(margin));
      this.#at += line.length + 1;
    }
    while (lines.at(-1) === "") lines.pop();
    if (!/[^ ]/.test(lines.at(-1) ?? "")) throw GIVE_UP;
    this.#nextLine();
    const kept = lines.join("\n");
    const text = header.startsWith(">") ? kept.replace(/\n+/g, (breaks) => breaks.slice(1) || " ") : kept;
    return { kind: "text", at, text: header.includes("-") ? text : `${text}\n`, plain: false };
  }

  #flowGap(indent: number): void {
    this.#take(SPACES);
    if (this.text[this.#at] !== "\n") return;
    this.#at++;
    if ((this.#take(SPACES) as string).length <= indent) throw GIVE_UP;
  }

  #flow(indent: number): Tree | undefined {
    const at = this.#at;
    const closer = this.text[at] === "[" ? "]" : this.text[at] === "{" ? "}" : undefined;
    if (!closer) return undefined;
    const entries: Entry[] = [];
    this.#at++;
    this.#flowGap(indent);
    while (this.text[this.#at] !== closer) {
      const keyAt = this.#at;
      const key = closer === "}" ? this.#key() : "";
      const from = this.#at;
      const closed = this.#quoted() ?? this.#deeper(() => this.#flow(indent));
      entries.push({
        key,
        at: keyAt,
        value: closed ?? { kind: "text", at: from, text: this.#plain(FLOW_PLAIN_END), plain: true },
      });
      this.#flowGap(indent);
      if (this.text[this.#at] === closer) break;
      if (this.text[this.#at++] !== ",") throw GIVE_UP;
      this.#flowGap(indent);
    }
    this.#at++;
    return closer === "}"
      ? { kind: "map", at, entries }
      : { kind: "list", at, items: entries.map(({ value }) => value) };
  }
}

export function quickTree(text: string): Tree | undefined {
  if (UNUSUAL.test(text)) return undefined;
  try {
    return new QuickReader(text.endsWith("\n") ? text : `${text}\n`).read();
  } catch (error) {
    // A pattern can run out of stack on a line of megabytes.
    if (error === GIVE_UP || error instanceof RangeError) return undefined;
    throw error;
  }
}

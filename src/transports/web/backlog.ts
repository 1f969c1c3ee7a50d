import type { OutputMessage } from "./protocol.js";

const MAX_SIZE = 64 * 1024;
/** What a kept output costs beyond its text. */
const OVERHEAD = 100;

/** Speech happens once. Every other feed is sent afresh to a page that comes back. */
const isSpeech = ([name]: readonly [string, unknown]): boolean => name.startsWith("Comm.");
const sizeOf = ({ text, data }: OutputMessage): number => OVERHEAD + text.length * (data ? 2 : 1);

/** A session's latest outputs, for a page that missed them. */
export class Backlog {
  readonly #kept: OutputMessage[] = [];
  #size = 0;
  /** The output that holds the present prompt. */
  #prompted: OutputMessage | undefined;

  add({ data = [], result: _, ...output }: OutputMessage): void {
    const speech = data.filter(isSpeech);
    const omitted = [...new Set(data.filter((message) => !isSpeech(message)).map(([name]) => name))];
    const kept = { ...output, data: speech.length ? speech : undefined, omitted };
    if (output.prompt) this.#prompted = output;
    this.#kept.push(kept);
    this.#size += sizeOf(kept);
    while (this.#size > MAX_SIZE) this.#size -= sizeOf(this.#kept.shift() as OutputMessage);
  }

  after(seen: number): OutputMessage[] {
    const oldest = this.#kept[0]?.n ?? Infinity;
    const prompted = this.#prompted && this.#prompted.n < oldest ? [{ ...this.#prompted, text: "" }] : [];
    return [...prompted, ...this.#kept].filter(({ n }) => n > seen);
  }
}

import type { Prompt } from "../../engine/client.js";
import { tally } from "../../text/grammar.js";

/** Rendered lines, each with its ending, and the prompt that follows them. */
export interface Page {
  readonly lines: string;
  readonly prompt: Prompt;
}

/** Holds back the part of a reply that does not fit on one page. */
export class Pager {
  #held: string[] = [];
  #prompt: Prompt = { text: "" };

  /** The first page of a reply. What an earlier reply left unread goes before it, so typing ahead loses nothing. */
  open(lines: string, prompt: Prompt, length: number): Page {
    const unread = this.#held.join("");
    this.#held = lines.split(/(?<=\n)/);
    this.#prompt = prompt;
    const page = this.#take(length);
    return { ...page, lines: unread + page.lines };
  }

  /** The page that a typed line asks for. A command gets none: it ends the paging, and is the caller's to run. */
  answer(line: string, length: number): Page | undefined {
    if (!this.#held.length) return undefined;
    const word = line.trim().toLowerCase();
    if (word === "") return this.#take(length);
    this.#held = [];
    return word === "q" ? this.#take(length) : undefined;
  }

  #take(length: number): Page {
    const lines = this.#held.splice(0, length || this.#held.length).join("");
    const left = this.#held.length;
    const text = `${tally(left, "more line")}: Enter goes on, q stops> `;
    return { lines, prompt: left ? { text } : this.#prompt };
  }
}

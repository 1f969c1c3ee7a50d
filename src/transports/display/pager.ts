import { stripVTControlCharacters } from "node:util";
import type { Prompt } from "../../engine/client.js";
import { pagerPrompt } from "../../engine/link-messages.js";
import type { Speaker } from "../../text/language.js";

/** Rendered lines, each with its ending, and the prompt that follows them. */
export interface Page {
  readonly lines: string;
  readonly prompt: Prompt;
}

/** Lays out a reply for the window as it is now. Each line has its ending. */
export type Layout = () => string;

const linesOf = (layout: Layout): string[] => layout().match(/.*\n/g) ?? [];

/** Wrapping moves only spaces and colours, so this measures a place in the text at any width. */
const inkOf = (line: string): number => stripVTControlCharacters(line).replace(/\s/g, "").length;

/** Holds back the part of a reply that does not fit on one page. */
export class Pager {
  #layout: Layout = () => "";
  #width = 0;
  #held: string[] = [];
  #inkShown = 0;
  #prompt: Prompt = { text: "" };

  constructor(private readonly speaker: Speaker) {}

  /** The first page of a reply. What an earlier reply left unread goes before it, so typing ahead loses nothing. */
  open(layout: Layout, prompt: Prompt, length: number, width: number): Page {
    this.#fit(width);
    const unread = this.#held.join("");
    this.#layout = layout;
    this.#held = linesOf(layout);
    this.#inkShown = 0;
    this.#prompt = prompt;
    const page = this.#take(length);
    return { ...page, lines: unread + page.lines };
  }

  /** The page that a typed line asks for. A command gets none: it ends the paging, and is the caller's to run. */
  answer(line: string, length: number, width: number): Page | undefined {
    if (!this.#held.length) return undefined;
    const word = line.trim().toLowerCase();
    if (word) this.#held = [];
    else this.#fit(width);
    return /^(?:q|quit|stop)?$/.test(word) ? this.#take(length) : undefined;
  }

  /** Wraps what is held for a new width. A line that was shown in part is shown again. */
  #fit(width: number): void {
    const isResized = width !== this.#width && this.#held.length > 0;
    this.#width = width;
    if (!isResized) return;
    const lines = linesOf(this.#layout);
    let ink = 0;
    let shown = 0;
    while (shown < lines.length && ink + inkOf(lines[shown] as string) <= this.#inkShown)
      ink += inkOf(lines[shown++] as string);
    this.#inkShown = ink;
    this.#held = lines.slice(shown);
  }

  #take(length: number): Page {
    const lines = this.#held.splice(0, length || this.#held.length).join("");
    const left = this.#held.length;
    if (left) this.#inkShown += inkOf(lines);
    return { lines, prompt: left ? { text: pagerPrompt(this.speaker, left) } : this.#prompt };
  }
}

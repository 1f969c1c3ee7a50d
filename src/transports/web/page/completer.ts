import { byId, make } from "../../../panel-kit/dom.js";
import type { Completions } from "../protocol.js";
import { says } from "./labels.js";

const MAX_SHOWN = 24;

function sharedStart([first = "", ...others]: readonly string[]): string {
  let start = first;
  for (const other of others) while (!other.startsWith(start)) start = start.slice(0, -1);
  return start;
}

/** Completes the word before the caret: first as far as all candidates agree, then with each in turn. */
export class Completer {
  readonly #list = byId("candidates");
  #offer: { from: number; candidates: readonly string[]; at: number } | undefined;

  constructor(
    private readonly field: HTMLInputElement,
    private readonly ask: (text: string) => void,
  ) {}

  next(): void {
    const offer = this.#offer;
    if (!offer) return void this.ask(this.#beforeCaret);
    offer.at = (offer.at + 1) % offer.candidates.length;
    this.#write(offer.from, offer.candidates[offer.at] ?? "");
    this.#show();
  }

  receive({ text, fragment, candidates }: Completions): void {
    if (text !== this.#beforeCaret) return;
    const from = text.length - fragment.length;
    const start = sharedStart(candidates);
    // A verb is followed by a space, but an ospec may go on with a dot.
    if (candidates.length === 1) this.#write(from, from === 0 ? `${start} ` : start);
    else if (start.length > fragment.length) this.#write(from, start);
    this.#offer = candidates.length > 1 ? { from, candidates, at: -1 } : undefined;
    if (candidates.length) this.#show();
    else this.say(says.noCompletion());
  }

  /** Shows a remark in place of the candidates, until the next key. */
  say(text: string): void {
    this.#list.replaceChildren(text);
  }

  close(): void {
    this.#offer = undefined;
    this.#list.replaceChildren();
  }

  get #beforeCaret(): string {
    return this.field.value.slice(0, this.field.selectionStart ?? undefined);
  }

  #write(from: number, text: string): void {
    this.field.setRangeText(text, from, this.#beforeCaret.length, "end");
  }

  #show(): void {
    const { candidates = [], at = 0 } = this.#offer ?? {};
    const first = Math.max(0, at - (at % MAX_SHOWN));
    const shown = candidates.slice(first, first + MAX_SHOWN);
    const more = candidates.length - first - shown.length;
    this.#list.replaceChildren(
      ...shown.flatMap((word, n) => [make(first + n === at ? "mark" : "span", {}, word), " "]),
      ...(more ? [says.moreCompletions({ count: more })] : []),
    );
  }
}

import { type Markup, type Span, spans } from "../../../text/markup.js";
import { byId, type Child, make, spelled } from "./dom.js";

const MAX_LINES = 5000;
/** Columns made with spaces line up only in a fixed-width face. */
const COLUMNS = /\S {3,}\S|^ {2,}\S.*\S {2,}\S/;
/** A board in text begins with the numbers of its columns. */
const BOARD = /^ +0 +1 +2\b/;
const HUSH_MS = 1500;

function nodeFor({ text, style, command }: Span): Child {
  const styled = style ? make("span", { class: `s-${style}` }, text) : text;
  if (command === undefined) return styled;
  // An anchor wraps with its sentence, as a button would not. Arrow keys reach it, to spare a tab stop each.
  return make("a", { role: "button", tabindex: "-1", "data-command": command }, styled);
}

function linesOf(markup: Markup): Span[][] {
  const lines: Span[][] = [[]];
  for (const span of spans(markup)) {
    for (const [n, text] of span.text.split("\n").entries()) {
      if (n) lines.push([]);
      if (text || span.verbatim) lines.at(-1)?.push({ ...span, text });
    }
  }
  return lines;
}

function blocksOf(markup: Markup): HTMLElement[] {
  const blocks: HTMLElement[] = [];
  for (const line of linesOf(markup)) {
    const nodes = line.map(nodeFor);
    const last = blocks.at(-1);
    if (line.some((span) => span.verbatim)) {
      if (last?.tagName === "PRE") last.append("\n", ...nodes);
      else blocks.push(make("pre", {}, ...nodes));
    } else if (COLUMNS.test(line.map((span) => span.text).join("")))
      blocks.push(make("p", { class: "table" }, ...nodes));
    else if (line.length === 1 && line[0]?.style === "title") blocks.push(make("h2", {}, ...nodes));
    else blocks.push(make("p", {}, ...nodes));
  }
  return blocks;
}

/** The scrollback. It follows new text unless the player has scrolled away to read. */
export class Log {
  readonly #view = byId("log");
  readonly #latest = byId("latest");
  #top = 0;
  #frame = 0;

  constructor() {
    const view = this.#view;
    this.#following = true;
    view.addEventListener("scroll", () => {
      const atEnd = view.scrollHeight - view.scrollTop - view.clientHeight < 24;
      if (atEnd || view.scrollTop < this.#top) this.#following = atEnd;
      this.#top = view.scrollTop;
      if (atEnd) this.#latest.hidden = true;
    });
    view.addEventListener("keydown", (event) => this.#walkLinks(event));
    new ResizeObserver(() => this.#settle()).observe(view);
    this.#latest.addEventListener("click", () => this.follow());
  }

  get #following(): boolean {
    return this.#view.classList.contains("following");
  }

  set #following(following: boolean) {
    this.#view.classList.toggle("following", following);
  }

  /** `boardDrawn` leaves out a board in text, when the panel has just drawn the same. */
  print(markup: Markup, boardDrawn: boolean): void {
    if (!markup) return;
    const blocks = blocksOf(markup).slice(-MAX_LINES);
    const board = blocks.findLastIndex((block) => block.tagName === "PRE" && BOARD.test(block.textContent));
    if (boardDrawn && board >= 0) blocks.splice(board, 1);
    blocks[0]?.classList.add("opening");
    this.#add(blocks);
  }

  echo(prompt: string, text: string): void {
    // A screen reader has just spoken what was typed.
    const attributes = { class: "echo", "aria-live": "off" };
    this.#add([make("p", attributes, make("span", { class: "prompt" }, prompt), ...spelled(text))]);
    this.follow();
  }

  /** A word from the page itself. */
  note(text: string): void {
    this.#add([make("p", { class: "note" }, text)]);
  }

  /** Keeps a screen reader from reading out the old text that comes back after a reload. */
  hush(): void {
    this.#view.ariaLive = "off";
    setTimeout(() => this.#view.removeAttribute("aria-live"), HUSH_MS);
  }

  follow(): void {
    this.#following = true;
    this.#latest.hidden = true;
    this.#settle();
  }

  page(direction: 1 | -1): void {
    this.#view.scrollBy(0, direction * this.#view.clientHeight * 0.9);
  }

  #add(blocks: HTMLElement[]): void {
    const view = this.#view;
    view.append(...blocks);
    for (let extra = view.childElementCount - MAX_LINES; extra > 0; extra--) view.firstElementChild?.remove();
    this.#latest.hidden = this.#following;
    this.#settle();
  }

  /** Once a frame, so that a flood of text is laid out once. */
  #settle(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.#following) return;
      this.#view.scrollTop = this.#view.scrollHeight;
      // The event for this may be merged with the player's own scrolling, which must be measured from here.
      this.#top = this.#view.scrollTop;
    });
  }

  #walkLinks(event: KeyboardEvent): void {
    const links = [...this.#view.querySelectorAll("a")];
    const at = links.indexOf(event.target as HTMLAnchorElement);
    if (event.key === "ArrowLeft") links.at(at < 0 ? -1 : Math.max(0, at - 1))?.focus();
    else if (event.key === "ArrowRight") links.at(at < 0 ? -1 : at + 1)?.focus();
    else if (at >= 0 && (event.key === "Enter" || event.key === " "))
      links[at]?.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: event.shiftKey }));
    else return;
    event.preventDefault();
  }
}

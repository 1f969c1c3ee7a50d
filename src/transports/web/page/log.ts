import { byId, make, spelled } from "../../../panel-kit/dom.js";
import type { Markup } from "../../../text/markup.js";
import { blocksOf } from "./markup.js";

const MAX_LINES = 5000;
/** Lines are kept in batches, since adding to an element has the browser lay out all its children again. */
const LINES_IN_A_BATCH = 50;
const HUSH_MS = 1500;
/** A command that means something else in another room. */
const OF_THE_ROOM = /^walk |(?:^| )here(?:\.|$)/;
const AN_ANSWER = /^\d+ @\w+$/;

/** The start of a reply stays beside its echo, which its style depends on. */
const hasRoomFor = (batch: HTMLElement, block: HTMLElement): boolean =>
  batch.childElementCount < LINES_IN_A_BATCH ||
  (block.matches(".opening") && batch.lastElementChild?.matches(".echo") === true);

/** The scrollback. It follows new text unless the player has scrolled away to read. */
export class Log {
  readonly #view = byId("log");
  readonly #latest = byId("latest");
  #batch: HTMLElement | undefined;
  #top = 0;
  #height = 0;
  #frame = 0;
  /** The page is being laid out again, so any scrolling until the next frame is the browser's own. */
  #isShifting = false;

  constructor() {
    const view = this.#view;
    this.#following = true;
    view.addEventListener("scroll", () => {
      const atEnd = view.scrollHeight - view.scrollTop - view.clientHeight < 24;
      const isPlayers = !this.#isShifting && view.clientHeight === this.#height;
      if (atEnd || (isPlayers && view.scrollTop < this.#top)) this.#following = atEnd;
      this.#top = view.scrollTop;
      if (atEnd) this.#latest.hidden = true;
    });
    view.addEventListener("keydown", (event) => this.#walkLinks(event));
    new ResizeObserver(() => {
      this.#height = view.clientHeight;
      this.keepPlace();
    }).observe(view);
    this.#latest.addEventListener("click", () => this.follow());
  }

  get #following(): boolean {
    return this.#view.classList.contains("following");
  }

  set #following(following: boolean) {
    this.#view.classList.toggle("following", following);
  }

  /** Leaves out a grid that `isDrawn` in a panel, unless it is part of a description, which was asked for. */
  print(markup: Markup, isDrawn: (grid: string) => boolean): void {
    if (!markup) return;
    const all = blocksOf(markup).slice(-MAX_LINES);
    const isDescription = all.some(({ tagName }) => tagName === "H2");
    const blocks = all.filter(
      ({ tagName, textContent }) => isDescription || tagName !== "PRE" || !isDrawn(textContent),
    );
    blocks[0]?.classList.add("opening");
    this.#add(blocks);
  }

  echo(prompt: string, text: string): HTMLElement {
    // A screen reader has just spoken what was typed.
    const attributes = { class: "echo", "aria-live": "off" };
    const echo = make("p", attributes, make("span", { class: "prompt" }, prompt), ...spelled(text));
    this.#add([echo]);
    this.follow();
    return echo;
  }

  /** A word from the page itself. */
  note(text: string): void {
    this.#add([make("p", { class: "note" }, text)]);
  }

  clear(): void {
    this.#view.replaceChildren();
    this.#batch = undefined;
    this.follow();
  }

  /** Ends the links to the things of rooms that have been left: all of them, or those before the last such `title`. */
  forgetRoom(title?: string): void {
    const headings = title ? [...this.#view.querySelectorAll("h2")] : [];
    this.#unlink(
      OF_THE_ROOM,
      headings.findLast(({ textContent }) => textContent === title),
    );
  }

  /** A question is open only until the next line. */
  forgetQuestion(): void {
    this.#unlink(AN_ANSWER);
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

  /** Call it when something beside the text may have changed its size. */
  keepPlace(): void {
    this.#isShifting = true;
    this.#settle();
  }

  page(direction: 1 | -1): void {
    this.#view.scrollBy(0, direction * this.#view.clientHeight * 0.9);
  }

  /** Takes the focus back from one of its links, so that Left starts again from the newest. */
  leaveLink(): void {
    if (this.#view.contains(document.activeElement)) this.#view.focus({ preventScroll: true });
  }

  #unlink(stale: RegExp, end?: Element): void {
    for (const link of this.#view.querySelectorAll("a")) {
      if (end && end.compareDocumentPosition(link) & Node.DOCUMENT_POSITION_FOLLOWING) return;
      if (!stale.test(link.dataset.command ?? link.dataset.thing ?? "")) continue;
      if (link === document.activeElement) this.leaveLink();
      link.replaceWith(...link.childNodes);
    }
  }

  #add(blocks: HTMLElement[]): void {
    const view = this.#view;
    for (const block of blocks) {
      if (!this.#batch || !hasRoomFor(this.#batch, block))
        this.#batch = view.appendChild(make("div", { class: "batch" }));
      this.#batch.append(block);
    }
    for (let extra = view.childElementCount - MAX_LINES / LINES_IN_A_BATCH; extra > 0; extra--)
      view.firstElementChild?.remove();
    this.#latest.hidden = this.#following;
    this.#settle();
  }

  /** Once a frame, so that a flood of text is laid out once. */
  #settle(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#isShifting = false;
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
    else return;
    event.preventDefault();
  }
}

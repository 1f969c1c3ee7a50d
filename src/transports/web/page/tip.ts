import { controlAt } from "../../../panel-kit/buttons.js";
import { byId, spelled } from "../../../panel-kit/dom.js";

const GAP = 6;

const textOf = ({ dataset }: HTMLElement): string | undefined =>
  dataset.command ?? dataset.thing ?? dataset.draft;

/** A menu shows its commands itself. */
function subjectAt(event: Event): HTMLElement | null {
  const control = controlAt(event);
  return control && textOf(control) && !control.closest("dialog") ? control : null;
}

/** Shows the command that a click would send, or the ospec of a thing, beside whatever is pointed at or has the keyboard's focus. */
export class Tip {
  readonly #tip = byId("tip");
  #subject: HTMLElement | null = null;

  constructor() {
    document.addEventListener("pointermove", (event) => {
      const subject = subjectAt(event);
      if (event.pointerType !== "touch" && subject !== this.#subject) this.#show(subject);
    });
    document.addEventListener("focusin", (event) => {
      const subject = subjectAt(event);
      if (subject?.matches(":focus-visible")) this.#show(subject);
    });
    document.addEventListener("focusout", () => this.hide());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.hide());
    document.addEventListener("scroll", () => this.#follow(), { capture: true });
  }

  hide(): void {
    this.#show(null);
  }

  /** After a panel has changed, which may have taken its subject's command away. */
  refresh(): void {
    this.#show(this.#subject?.isConnected && textOf(this.#subject) ? this.#subject : null);
  }

  /** The pointer's tip is stale once the text has moved, but the keyboard's moves with its link. */
  #follow(): void {
    this.#show(this.#subject === document.activeElement ? this.#subject : null);
  }

  #show(subject: HTMLElement | null): void {
    const tip = this.#tip;
    this.#subject?.removeAttribute("aria-describedby");
    this.#subject = subject;
    tip.hidden = !subject;
    if (!subject) return;
    subject.setAttribute("aria-describedby", tip.id);
    tip.replaceChildren(...spelled(textOf(subject) ?? ""));
    // A cell's tip goes under the whole board, where it hides no piece.
    const board = subject.closest("fieldset");
    const anchor = board ?? subject;
    const { left, width, top, bottom } = anchor.getClientRects()[0] ?? anchor.getBoundingClientRect();
    tip.style.left = "0";
    const x = Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - GAP);
    const above = top - tip.offsetHeight - GAP;
    tip.style.left = `${Math.max(GAP, x)}px`;
    tip.style.top = `${board || above < 0 ? Math.min(bottom + GAP * 1.5, innerHeight - tip.offsetHeight) : above}px`;
  }
}

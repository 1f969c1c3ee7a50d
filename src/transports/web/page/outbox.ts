import { commandButton } from "../../../panel-kit/buttons.js";
import { make } from "../../../panel-kit/dom.js";
import type { Line, Welcome } from "../protocol.js";

/** A line, and where the scrollback shows it. */
export interface Outgoing {
  readonly text: string;
  readonly echo: HTMLElement;
  /** It may hold a password, so no button may keep it. */
  readonly isSecret: boolean;
}

export function markUnsent({ text, echo, isSecret }: Outgoing, why: string): void {
  const again = commandButton(text, { class: "again" }, "Send again");
  echo.classList.remove("pending");
  echo.classList.add("unsent");
  echo.removeAttribute("aria-live");
  echo.append(" ", make("strong", {}, why), ...(isSecret ? [] : [" ", again]));
}

/** Numbers each line and keeps it until it is answered, so that it is delivered once or is shown as not sent. */
export class Outbox {
  #count = 0;
  #pending: { readonly line: Line & { readonly id: number }; readonly outgoing?: Outgoing }[] = [];

  constructor(private readonly transmit: (line: Line) => void) {}

  get size(): number {
    return this.#pending.length;
  }

  send(outgoing: Outgoing): void {
    outgoing.echo.classList.add("pending");
    this.#add({ type: "line", text: outgoing.text }, outgoing);
  }

  /** A login that the page makes by itself, and does not show. */
  sendAutomatic(text: string): void {
    this.#add({ type: "line", text, automatic: true });
  }

  answered(id: number): void {
    while ((this.#pending[0]?.line.id ?? Infinity) <= id)
      this.#pending.shift()?.outgoing?.echo.classList.remove("pending");
  }

  /** The same session says which lines reached it. A new one cannot know what became of them. */
  reconnected({ resumed, received }: Welcome): void {
    if (!resumed) this.giveUp();
    for (const { line } of this.#pending) if (line.id > received) this.transmit(line);
  }

  giveUp(): void {
    for (const { outgoing } of this.#pending.splice(0))
      if (outgoing) markUnsent(outgoing, "No answer: perhaps not sent.");
  }

  #add(unnumbered: Line, outgoing?: Outgoing): void {
    const line = { ...unnumbered, id: ++this.#count };
    this.#pending.push({ line, outgoing });
    this.transmit(line);
  }
}

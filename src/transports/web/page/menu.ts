import type { Menu, MenuItem } from "../../../commands/menu/messages.js";
import { button, commandButton, draftButton, thingButton } from "../../../panel-kit/buttons.js";
import { byId, type Child, make, spelled } from "../../../panel-kit/dom.js";
import type { MenuMessage } from "../protocol.js";
import { says } from "./labels.js";

const GAP = 8;

const code = (command: string): HTMLElement => make("code", {}, ...spelled(command));

/** What can be done with a thing: a card beside it, or on a phone a sheet from the bottom of the screen. */
export class MenuDialog {
  readonly #dialog = byId<HTMLDialogElement>("menu");
  readonly #list = byId("menu-items");
  /** The menu that is shown, after those that led to it. */
  #trail: Menu[] = [];
  #anchor = new DOMRect();
  #awaited: string | undefined;

  constructor(private readonly ask: (ospec: string) => void) {
    const dialog = this.#dialog;
    dialog.addEventListener("click", ({ target }) => target === dialog && this.close());
    dialog.addEventListener("keydown", (event) => this.#press(event));
    byId("menu-close").addEventListener("click", () => this.close());
    byId("menu-back").addEventListener("click", () => this.#show(this.#trail.slice(0, -1)));
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  open(menu: Menu, from: HTMLElement): void {
    this.#anchorAt(from);
    this.#show([menu]);
  }

  /** Asks the server, and opens when it answers. */
  openFor(ospec: string, from: HTMLElement): void {
    this.#anchorAt(from);
    this.#awaited = ospec;
    this.ask(ospec);
  }

  receive({ text, menu = { title: says.outOfSight(), items: [] } }: MenuMessage): void {
    if (text !== this.#awaited) return;
    this.#awaited = undefined;
    this.#show([...(this.isOpen ? this.#trail : []), menu]);
  }

  close(): void {
    this.#awaited = undefined;
    this.#dialog.close();
    this.#list.replaceChildren();
  }

  #anchorAt(from: HTMLElement): void {
    if (!this.isOpen) this.#anchor = from.getClientRects()[0] ?? from.getBoundingClientRect();
  }

  #row({ label, command, isDraft, items, ospec }: MenuItem): HTMLElement {
    const name: Child = make("span", {}, label);
    if (ospec !== undefined) return thingButton(ospec, { class: "leads" }, name, " ", code(ospec));
    if (command !== undefined)
      return (isDraft ? draftButton : commandButton)(command, {}, name, " ", code(command));
    return button(
      () => this.#show([...this.#trail, { title: label, items: items ?? [] }]),
      { class: "leads" },
      name,
    );
  }

  #show(trail: Menu[]): void {
    const dialog = this.#dialog;
    const { title, items } = trail.at(-1) as Menu;
    this.#trail = trail;
    byId("menu-title").textContent = title;
    byId("menu-back").hidden = trail.length < 2;
    this.#list.replaceChildren(...items.map((item) => make("li", {}, this.#row(item))));
    if (!dialog.open) dialog.showModal();
    (this.#list.querySelector("button") ?? byId("menu-close")).focus();
    const { left, top, bottom } = this.#anchor;
    const { offsetWidth: width, offsetHeight: height } = dialog;
    const y = bottom + height + 2 * GAP < innerHeight ? bottom + GAP : top - height - GAP;
    dialog.style.setProperty("--x", `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`);
    dialog.style.setProperty("--y", `${Math.max(GAP, y)}px`);
  }

  #press(event: KeyboardEvent): void {
    const rows = [...this.#list.querySelectorAll("button")];
    const at = rows.indexOf(event.target as HTMLButtonElement);
    if (event.key === "ArrowDown") rows[(at + 1) % rows.length]?.focus();
    else if (event.key === "ArrowUp") rows.at(Math.max(at, 0) - 1)?.focus();
    else if (event.key === "ArrowLeft" && this.#trail.length > 1) this.#show(this.#trail.slice(0, -1));
    else if (event.key === "ArrowRight" && rows[at]?.matches(".leads")) rows[at].click();
    else return;
    event.preventDefault();
  }
}

// The page acts on a click on anything made here. A panel itself sends nothing.

import type { Menu } from "../commands/menu/messages.js";
import { type Attributes, type Child, make } from "./dom.js";

const menus = new WeakMap<Element, Menu>();

export function button(onClick: () => void, attributes: Attributes, ...children: Child[]): HTMLElement {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Sends a command. */
export const commandButton = (command: string, attributes: Attributes, ...children: Child[]): HTMLElement =>
  make("button", { type: "button", "data-command": command, ...attributes }, ...children);

/** Puts the start of a command in the command line. */
export const draftButton = (draft: string, attributes: Attributes, ...children: Child[]): HTMLElement =>
  make("button", { type: "button", "data-draft": draft, ...attributes }, ...children);

/** Opens the menu of what can be done with a thing. */
export const thingButton = (ospec: string, attributes: Attributes, ...children: Child[]): HTMLElement =>
  make(
    "button",
    { type: "button", "data-thing": ospec, "aria-haspopup": "dialog", ...attributes },
    ...children,
  );

/** Opens a menu of the panel's own. */
export function menuButton(menu: Menu, attributes: Attributes, ...children: Child[]): HTMLElement {
  const own = { type: "button", "data-menu": "", "data-key": menu.title, "aria-haspopup": "dialog" };
  const element = make("button", { ...own, ...attributes }, ...children);
  menus.set(element, menu);
  return element;
}

export const menuOf = (element: Element): Menu | undefined => menus.get(element);

/** The button or link that an event happened in, if the page acts on it. */
export const controlAt = ({ target }: Event): HTMLElement | null =>
  target instanceof Element
    ? target.closest("[data-command], [data-draft], [data-thing], [data-menu]")
    : null;

// Every node is made here, from text. Nothing in the page is ever parsed as HTML.

export type Attributes = Readonly<Record<string, string | undefined>>;
export type Child = Node | string;

export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

export function setAttributes<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

export function draw(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const element = setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** Replaces what is in `parent` without leaving the keyboard's focus on nothing. */
export function refill(parent: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  parent.replaceChildren(...children);
  if (!hadFocus) return;
  const buttons = [...parent.querySelectorAll("button")];
  const keyOf = ({ dataset }: HTMLElement): string | undefined =>
    dataset.key ?? dataset.command ?? dataset.thing;
  const same = buttons.find((button) => keyOf(button) === keyOf(focused));
  const next = same ?? buttons[0] ?? (hasKeyboard() ? byId("line") : undefined);
  next?.focus({ preventScroll: true });
}

/** On a touch screen, focusing a field would cover half the page with a keyboard. */
export const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

const OSPEC = /^(?:here|me)(?:\.|$)/;
/** A name in an ospec may hold a space, so only a preposition or the next ospec ends one. */
const BETWEEN_OSPECS = /( (?:to|in|into|on|from|with|against) | (?=(?:here|me)\.))/;

/** A command, with each step of its ospecs set apart. */
export function spelled(command: string): Child[] {
  return command.split(BETWEEN_OSPECS).map((word) => {
    if (!OSPEC.test(word)) return word;
    const steps = word.split(/(\.)/).map((step) => (step === "." ? step : make("b", {}, step)));
    return make("span", { class: "ospec" }, ...steps);
  });
}

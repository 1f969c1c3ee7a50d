import type { LoginWay } from "../protocol.js";
import { byId, make } from "./dom.js";

const LABELS = new Map([
  ["guest", "Visit as a guest"],
  ["connect", "Log in"],
  ["create", "Create an account"],
]);

const needsPassword = ({ parts }: LoginWay): boolean => parts.some(({ secret }) => secret);

/** Types the login line for the player, and gives a password manager the fields that it looks for. */
export class LoginForm {
  readonly #form = byId<HTMLFormElement>("login");
  readonly #name = byId<HTMLInputElement>("name");
  readonly #password = byId<HTMLInputElement>("password");
  #ways: readonly LoginWay[] = [];

  constructor(private readonly enter: (line: string) => void) {
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      const way = (word: string): LoginWay | undefined => this.#ways.find((each) => each.word === word);
      const chosen = (this.#password.value ? undefined : way("guest")) ?? way("connect") ?? this.#ways[0];
      if (chosen) this.#logIn(chosen);
    });
  }

  set ways(ways: readonly LoginWay[]) {
    this.#ways = ways.filter(({ summary }) => summary);
    byId("password-field").hidden = !this.#ways.some(needsPassword);
    const buttons = this.#ways.map((way) => {
      const attributes = { type: "button", class: way.word === "guest" ? "primary" : undefined };
      const button = make("button", attributes, LABELS.get(way.word) ?? `Enter as ${way.word}`);
      button.addEventListener("click", () => this.#logIn(way));
      return button;
    });
    byId("ways").replaceChildren(...buttons);
  }

  show(shown: boolean): void {
    const hadFocus = this.#form.contains(document.activeElement);
    this.#form.hidden = !shown;
    if (shown) return;
    this.#password.value = "";
    if (hadFocus) byId("line").focus();
  }

  #logIn(way: LoginWay): void {
    this.#password.required = needsPassword(way);
    // A second word would be taken for the start of the password.
    this.#name.setCustomValidity(/\S\s+\S/.test(this.#name.value) ? "A name is one word." : "");
    if (!this.#form.reportValidity()) return;
    const password = needsPassword(way) ? ` ${this.#password.value}` : "";
    this.enter(`${way.word} ${this.#name.value.trim()}${password}`);
  }
}

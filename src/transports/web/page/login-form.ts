import { button } from "../../../panel-kit/buttons.js";
import { byId, hasKeyboard, make } from "../../../panel-kit/dom.js";
import type { Input, LoginWay } from "../protocol.js";
import { says } from "./labels.js";

const LABELS = new Map([
  ["guest", says.visit],
  ["connect", says.logIn],
  ["create", says.create],
]);

const needsPassword = ({ parts }: LoginWay): boolean => parts.some(({ secret }) => secret);
const needsCode = ({ parts }: LoginWay): boolean => parts.length > 2;

/** Sends a login, and gives a password manager the fields that it looks for. */
export class LoginForm {
  readonly #form = byId<HTMLFormElement>("login");
  readonly #name = byId<HTMLInputElement>("name");
  readonly #password = byId<HTMLInputElement>("password");
  readonly #code = byId<HTMLInputElement>("code");
  #ways: readonly LoginWay[] = [];
  /** The guest whom the form is turning into an account. */
  #guest: string | undefined;
  #buttons = new Map<LoginWay, HTMLElement>();
  /** The way whose answer is awaited. Until it comes, another press does nothing. */
  #tried: LoginWay | undefined;

  /** `enter` returns whether the login is on its way. */
  constructor(private readonly enter: (input: Input) => boolean) {
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", () => this.#highlight());
    this.#form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      if (this.#likeliest) this.#logIn(this.#likeliest);
    });
  }

  get mayRegister(): boolean {
    return this.#way("create") !== undefined;
  }

  set ways(ways: readonly LoginWay[]) {
    this.#ways = ways;
    this.#tried = undefined;
    this.lay();
  }

  /** Shows it for logging in or, given a guest's name, for keeping that character. */
  open(guest?: string): void {
    if (!this.#form.hidden && guest === this.#guest) return;
    if (guest !== this.#guest) this.#name.value = guest ?? "";
    this.#guest = guest;
    this.#form.hidden = false;
    this.lay();
  }

  focus(): void {
    if (hasKeyboard()) (this.#guest ? this.#password : this.#name).focus();
  }

  close(): void {
    if (this.#form.hidden) return;
    const hadFocus = this.#form.contains(document.activeElement);
    this.#form.hidden = true;
    this.#form.reset();
    this.#guest = undefined;
    byId("login-fault").textContent = "";
    if (hadFocus && hasKeyboard()) byId("line").focus();
  }

  get isForGuest(): boolean {
    return this.#guest !== undefined;
  }

  /** Takes the server's reply, or nothing if the link broke first. `refusal` is its text, if it refused. */
  answered(refusal?: string): void {
    const way = this.#tried;
    this.#tried = undefined;
    if (!way) return;
    const hint =
      way.word === "connect" && this.mayRegister ? ` ${says.ifNew({ button: says.create() })}` : "";
    byId("login-fault").textContent = refusal ? refusal + hint : "";
  }

  #way(word: string): LoginWay | undefined {
    return this.#ways.find((way) => way.word === word);
  }

  /** What the fields suggest, which Enter chooses. */
  get #likeliest(): LoginWay | undefined {
    const word = this.#guest || this.#code.value ? "create" : this.#password.value ? "connect" : "guest";
    return this.#way(word) ?? this.#way("connect") ?? this.#ways[0];
  }

  #highlight(): void {
    for (const [way, element] of this.#buttons) element.classList.toggle("primary", way === this.#likeliest);
  }

  lay(): void {
    const ways = this.#ways.filter(({ word }) => !this.#guest || word === "create");
    const label = ({ word }: LoginWay): string => (LABELS.get(word) ?? says.enterAs)({ word });
    this.#buttons = new Map(ways.map((way) => [way, button(() => this.#logIn(way), {}, label(way))]));
    const group = (text: string, hasPassword: boolean, ...more: HTMLElement[]): HTMLElement[] => {
      const buttons = [...this.#buttons].flatMap(([way, element]) =>
        needsPassword(way) === hasPassword ? element : [],
      );
      return buttons.length ? [make("div", {}, ...buttons, ...more, make("p", {}, text))] : [];
    };
    byId("ways").replaceChildren(
      ...group(says.aboutGuests({ mayRegister: this.mayRegister }), false),
      ...(this.#guest
        ? group(
            says.aboutAccounts({ isGuest: true }),
            true,
            button(() => this.close(), {}, says.notNow()),
          )
        : group(says.aboutAccounts({ isGuest: false }), true)),
    );
    this.#form.ariaLabel = this.#guest ? says.keep() : says.logIn();
    this.#name.readOnly = this.isForGuest;
    this.#password.autocomplete = this.#guest ? "new-password" : "current-password";
    byId("password-field").hidden = !ways.some(needsPassword);
    byId("code-field").hidden = !ways.some(needsCode);
    this.#highlight();
  }

  #logIn(way: LoginWay): void {
    if (this.#tried) return;
    const name = this.#name.value.trim();
    const wanted = [...(needsPassword(way) ? [this.#password] : []), ...(needsCode(way) ? [this.#code] : [])];
    for (const field of [this.#name, this.#password, this.#code]) {
      const isMissing = !field.value.trim() && (field === this.#name || wanted.includes(field));
      field.setCustomValidity(isMissing ? says.required() : "");
    }
    if (/\s/.test(name)) this.#name.setCustomValidity(says.oneWord());
    if (!this.#form.reportValidity()) return;
    const values = [name, ...wanted.map(({ value }) => value.trim())];
    if (this.enter({ type: "login", way: way.word, values })) this.#tried = way;
  }
}

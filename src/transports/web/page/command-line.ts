import { byId, make } from "../../../panel-kit/dom.js";
import type { PageMessage, PromptState } from "../protocol.js";
import { Completer } from "./completer.js";
import { History } from "./history.js";
import type { Secrets } from "./secrets.js";

export interface CommandLineListener {
  /** Returns whether the line was sent. */
  enter(line: string): boolean;
  request(message: PageMessage): void;
  page(direction: 1 | -1): void;
}

/** The field that commands are typed in. */
export class CommandLine {
  readonly field = byId<HTMLInputElement>("line");
  readonly completer: Completer;
  readonly #history = new History();
  #prompt: PromptState = { text: "> " };
  /** After Escape, Tab moves the focus on instead of completing. */
  #escaped = false;

  constructor(
    private readonly secrets: Secrets,
    private readonly listener: CommandLineListener,
  ) {
    this.completer = new Completer(this.field, (text) => listener.request({ type: "complete", text }));
    byId("command").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.submit(this.field.value)) this.#replace("");
    });
    // If the button took the focus, a phone would put its keyboard away after every line.
    byId("send").addEventListener("mousedown", (event) => event.preventDefault());
    this.field.addEventListener("keydown", (event) => this.#press(event));
    this.field.addEventListener("input", () => this.#edited());
    this.field.addEventListener("paste", (event) => this.#paste(event));
    this.field.addEventListener("pointerdown", () => this.completer.close());
  }

  get prompt(): PromptState {
    return this.#prompt;
  }

  set prompt(prompt: PromptState) {
    // Half a password must not be uncovered because its question has gone away.
    if (this.#prompt.secret && !prompt.secret) this.field.value = "";
    this.#prompt = prompt;
    const text = prompt.text.trim();
    byId("prompt").replaceChildren(make("bdi", {}, text));
    this.field.ariaLabel = text.endsWith(">") ? `Command ${text.slice(0, -1)}`.trim() : text;
    this.#mask();
  }

  /** Sends a line, typed or clicked, and keeps it for recall unless it may hold a password. */
  submit(line: string): boolean {
    const mayRecall = this.secrets.mayRecall(line);
    const sent = this.listener.enter(line);
    if (sent && mayRecall) this.#history.add(line);
    if (!sent) this.completer.say("Not sent, as the link is down.");
    return sent;
  }

  /** Starts a command for the player to finish. */
  draft(text: string): void {
    this.#replace(text);
    this.field.focus();
  }

  /** Leaves nothing of one player for the next. */
  clear(): void {
    this.#history.clear();
    this.#replace("");
    this.prompt = { text: "> " };
  }

  /** Adds a word to what is being typed. */
  insert(word: string): void {
    const { value } = this.field;
    this.#replace(value && !value.endsWith(" ") ? `${value} ${word}` : value + word);
    this.field.focus();
  }

  #replace(text: string): void {
    this.field.value = text;
    this.#edited();
  }

  #edited(): void {
    this.#history.stop();
    this.completer.close();
    this.#mask();
  }

  #mask(): void {
    const { field } = this;
    const type = this.secrets.hides(field.value) ? "password" : "text";
    if (field.type === type) return;
    const { selectionStart, selectionEnd } = field;
    field.type = type;
    // Chromium puts the caret back at the start when it lays the changed field out.
    field.getBoundingClientRect();
    field.setSelectionRange(selectionStart, selectionEnd);
  }

  #press(event: KeyboardEvent): void {
    const { key } = event;
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    const isOpen = this.field.type === "text";
    const completes = isOpen && this.field.value !== "" && !event.shiftKey && !this.#escaped;
    this.#escaped = key === "Escape";
    if (key === "Tab" && completes) {
      if (!event.repeat) this.completer.next();
    } else if (key === "PageUp" || key === "PageDown") this.listener.page(key === "PageUp" ? -1 : 1);
    else if (isOpen && (key === "ArrowUp" || key === "ArrowDown")) {
      this.field.value = this.#history.step(key === "ArrowUp" ? -1 : 1, this.field.value);
      this.completer.close();
    } else return void this.completer.close();
    event.preventDefault();
  }

  /** Each whole line that is pasted is a command, as in a terminal. A field would join them into one. */
  #paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.field;
    const text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
    const lines = text.split(/\r\n?|\n/);
    while (lines.length > 1 && this.submit(lines[0] ?? "")) lines.shift();
    this.#replace(lines.join(" "));
  }
}

import { byId, make } from "../../../panel-kit/dom.js";
import { wordsBeforeSecret } from "../../../text/secret-starts.js";
import type { Input, PageMessage, PromptState } from "../protocol.js";
import { Completer } from "./completer.js";
import { History } from "./history.js";
import { says } from "./labels.js";

export interface CommandLineListener {
  /** Returns whether the line was sent. */
  enter(input: Input): boolean;
  /** Shows a line as not sent, with a button to send it later. */
  giveUp(input: Input): void;
  request(message: PageMessage): void;
  page(direction: 1 | -1): void;
}

/** With no server to ask, a line can only be a login, so all is hidden but a way in and a name. */
export const UNTIL_GREETED = ["* *"];

/** On a phone, a prompt of more characters than this goes above the field. */
const SHORT_PROMPT = 6;

/** The field that commands are typed in. */
export class CommandLine {
  readonly field = byId<HTMLInputElement>("line");
  readonly completer: Completer;
  readonly history = new History();
  /** As the server last listed them: the starts of a line after which the rest is hidden. */
  secretStarts: readonly string[] = UNTIL_GREETED;
  /** A control has begun a command in the field, in place of what was being typed for an open editor. */
  #begun: { readonly start: string; readonly displaced: string } | undefined;
  #prompt: PromptState = { text: "> " };
  isPlaying = false;
  /** After Escape, Tab moves the focus on instead of completing. */
  #escaped = false;

  constructor(private readonly listener: CommandLineListener) {
    this.completer = new Completer(this.field, (text) => listener.request({ type: "complete", text }));
    byId("command").addEventListener("submit", (event) => {
      event.preventDefault();
      const displaced = this.#begun?.displaced ?? "";
      if (this.#submit(this.field.value)) this.#replace(displaced);
    });
    // If the button took the focus, a phone would put its keyboard away after every line.
    byId("send").addEventListener("mousedown", (event) => event.preventDefault());
    this.field.addEventListener("keydown", (event) => this.#press(event));
    this.field.addEventListener("input", () => this.#edited());
    this.field.addEventListener("paste", (event) => this.#paste(event));
    this.field.addEventListener("pointerdown", () => this.completer.close());
    this.#showPrompt();
  }

  get prompt(): PromptState {
    return this.#prompt;
  }

  set prompt(prompt: PromptState) {
    // Half a password must not be uncovered because its question has gone away.
    if (this.#prompt.secret && !prompt.secret) this.field.value = "";
    this.#prompt = prompt;
    this.#showPrompt();
    this.#mask();
  }

  #showPrompt(): void {
    const { writing } = this.#prompt;
    const isWriting = writing !== undefined && !this.#begun;
    const text = writing && !isWriting ? ">" : this.#prompt.text.trim();
    byId("prompt").replaceChildren(make("bdi", {}, text));
    byId("prompt").classList.toggle("long", text.length > SHORT_PROMPT);
    const label = text.endsWith(">") ? says.command({ context: text.slice(0, -1).trimEnd() }) : text;
    this.field.ariaLabel = isWriting ? says.nextLineOf({ writing }) : label;
    this.field.placeholder = isWriting ? says.nextLine() : this.isPlaying ? says.examples() : "";
    const banner = byId("writing");
    const notice = writing ? says.writing({ writing, isText: isWriting }) : "";
    if (banner.textContent !== notice) banner.textContent = notice;
  }

  #submit(text: string): boolean {
    const sent = this.listener.enter({ type: this.#begun ? "command" : "line", text });
    if (sent) this.#begun = undefined;
    else this.completer.say(says.notSentAsDown());
    return sent;
  }

  /** Starts a command for the player to finish. It is sent as a control for as long as it keeps that start. */
  draft(text: string): void {
    const displaced = this.#begun?.displaced ?? (this.#prompt.writing ? this.field.value : "");
    this.#begun = { start: text.trimEnd().split(" ")[0] ?? "", displaced };
    this.#replace(text);
    this.field.focus();
  }

  /** Leaves nothing of one player for the next. */
  clear(): void {
    this.history.clear();
    this.#begun = undefined;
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
    this.history.stop();
    this.completer.close();
    this.#checkStart();
    this.#mask();
  }

  #checkStart(): void {
    if (this.#begun && !this.field.value.startsWith(this.#begun.start)) {
      this.field.value ||= this.#begun.displaced;
      this.#begun = undefined;
    }
    this.#showPrompt();
  }

  #mask(): void {
    const { field } = this;
    const type = wordsBeforeSecret(this.secretStarts, field.value) === undefined ? "text" : "password";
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
      this.field.value = this.history.step(key === "ArrowUp" ? -1 : 1, this.field.value);
      this.#checkStart();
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
    while (lines.length > 1 && this.#submit(lines[0] ?? "")) lines.shift();
    // The field can hold only one of the lines that could not be sent.
    for (const text of lines.splice(0, lines.length - 1)) {
      this.listener.giveUp({ type: this.#begun ? "command" : "line", text });
      this.#begun = undefined;
    }
    this.#replace(lines[0] ?? "");
  }
}

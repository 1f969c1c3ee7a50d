import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from "node:readline";
import type { Completion, Prompt } from "../../engine/client.js";

export interface EditorHandler {
  line(line: string): void;
  complete(line: string): Completion;
  end(): void;
}

const HISTORY = 1000;

/** Line editing, history and completion on the process's terminal, with room to print above the line. */
export class LineEditor {
  readonly #readline: Interface;
  #secret = false;
  #atPrompt = false;
  #prompt = "";
  #closed = false;
  /** The array that readline recalls lines from. */
  #history: string[] = [];

  constructor(handler: EditorHandler) {
    const { stdin, stdout } = process;
    // Readline has no hidden mode, so it gets a view of the terminal that can be muted.
    const write = (text: string): boolean => this.#secret || stdout.write(text);
    const output = new Proxy(stdout, {
      get(target, key) {
        const value = key === "write" ? write : Reflect.get(target, key);
        return typeof value === "function" ? value.bind(target) : value;
      },
    });
    const completer = (line: string): [string[], string] => {
      if (this.#secret) return [[], ""];
      const { candidates, fragment } = handler.complete(line);
      return [[...candidates], fragment];
    };
    this.#readline = createInterface({ input: stdin, output, completer, prompt: "", historySize: HISTORY });
    // Some versions of Node add pasted text at the line's end, wherever the cursor is, while this flag is off.
    stdin.prependListener("keypress", (key) => {
      if (key !== "\t") Object.assign(this.#readline, { isCompletionEnabled: true });
    });
    this.#readline.on("history", (history) => {
      this.#history = history;
      if (this.#secret) history.shift();
    });
    this.#readline.on("line", (line) => {
      if (this.#secret) stdout.write("\n");
      this.#atPrompt = false;
      this.#readline.setPrompt("");
      handler.line(line);
    });
    this.#readline.on("SIGINT", () => (this.#readline.line ? this.#discardLine() : this.close()));
    this.#readline.on("SIGCONT", () => this.show(""));
    this.#readline.on("close", () => {
      if (this.#atPrompt) stdout.write("\n");
      this.#atPrompt = false;
      this.#closed = true;
      handler.end();
    });
  }

  /** Prints finished lines above the one being edited, and changes the prompt if given one. */
  show(lines: string, prompt?: Prompt): void {
    const { stdout } = process;
    if (this.#closed) return void stdout.write(lines);
    moveCursor(stdout, 0, this.#secret ? 0 : -this.#readline.getCursorPos().rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
    stdout.write(lines);
    if (prompt) {
      // Nothing typed in hiding may come to light under an open prompt.
      if (this.#secret && !prompt.secret) this.#discardLine();
      this.#prompt = prompt.text;
      this.#secret = prompt.secret ?? false;
      this.#atPrompt = true;
    }
    this.#redraw();
  }

  /** Takes a line out of the history, once it is known to have held a password. */
  forget(line: string): void {
    for (let at = this.#history.indexOf(line); at >= 0; at = this.#history.indexOf(line))
      this.#history.splice(at, 1);
  }

  close(): void {
    this.#readline.close();
  }

  #redraw(): void {
    const prompt = this.#atPrompt ? this.#prompt : "";
    if (this.#secret) return void process.stdout.write(prompt);
    // Readline starts by moving up as many rows as it last drew, which would erase what was just printed.
    Object.assign(this.#readline, { prevRows: 0 });
    this.#readline.setPrompt(prompt);
    this.#readline.prompt(true);
  }

  #discardLine(): void {
    this.#readline.write(null, { ctrl: true, name: "e" });
    this.#readline.write(null, { ctrl: true, name: "u" });
  }
}

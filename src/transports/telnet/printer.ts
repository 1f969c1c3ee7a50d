import type { Settings } from "../../commands/settings.js";
import type { Output, Prompt } from "../../engine/client.js";
import type { Speaker } from "../../text/language.js";
import { toAnsi } from "../display/ansi.js";
import { type Page, Pager } from "../display/pager.js";
import { colourFor, pageLengthFor, widthFor } from "../display/screen.js";
import type { Abilities } from "./abilities.js";
import { encodeLines, encodeText } from "./charset.js";
import type { Bytes } from "./codes.js";
import { encodedLines } from "./encoded-lines.js";
import { gmcpMessage } from "./gmcp.js";
import type { Wire } from "./wire.js";

const NOT_ASCII = /[^ -~]/;

/** Lays output on the wire for one client, keeping track of where its cursor rests. */
export class Printer {
  #atPrompt = false;
  #promptMarked = false;
  /** The prompt that no line has answered yet. */
  #waiting: Prompt | undefined;
  #pager: Pager | undefined;

  constructor(
    private readonly wire: Wire,
    private readonly client: Abilities,
    private readonly speaker: Speaker,
  ) {}

  print({ text, prompt, data }: Output, settings: Settings): void {
    const { client } = this;
    if (data && client.feeds) for (const message of data) this.wire.add(gmcpMessage(message));
    const depth = colourFor(client, settings);
    const width = widthFor(client, settings);
    const pageLength = pageLengthFor(client, settings);
    if (prompt && (pageLength || this.#pager)) {
      this.#pager ??= new Pager(this.speaker);
      const layout = (): string => text && `${toAnsi(text, depth, widthFor(client, settings))}\n`;
      this.#addPage(this.#pager.open(layout, prompt, pageLength, width), settings);
      return;
    }
    const lines = text && encodedLines(text, depth, width, client.charset);
    if (prompt) this.#addReply(lines, prompt, settings);
    else if (lines && settings.repeatPrompt && this.#waiting) this.#addReply(lines, this.#waiting, settings);
    else if (lines) this.#addLines(lines);
  }

  /** Notes that the player entered a line. Returns true if it was an answer to the pager. */
  entered(line: string, settings: Settings): boolean {
    this.#waiting = undefined;
    // The client has echoed the line's end, unless it is hiding a password.
    if (!this.client.hidingInput) this.#atPrompt = false;
    const page = this.#pager?.answer(
      line,
      pageLengthFor(this.client, settings),
      widthFor(this.client, settings),
    );
    if (page) this.#addPage(page, settings);
    return page !== undefined;
  }

  /** Marks the waiting prompt, once. The greeting's is marked late, when the client first speaks telnet. */
  markPrompt(settings: Settings): void {
    if (!this.#atPrompt || this.#promptMarked || !(settings.promptMarks ?? this.client.speaksTelnet)) return;
    this.wire.add(this.client.promptMark);
    this.#promptMarked = true;
  }

  #addLines(lines: Bytes): void {
    this.wire.add(this.#atPrompt && lines ? `\r\n${lines}` : lines || "\r\n");
    this.#atPrompt = false;
  }

  /** A page is encoded only as it is shown, since the charset may be agreed while it waits. */
  #addPage({ lines, prompt }: Page, settings: Settings): void {
    this.#addReply(encodeLines(lines, this.client.charset), prompt, settings);
  }

  #addReply(lines: Bytes, prompt: Prompt, settings: Settings): void {
    const { text, secret = false } = prompt;
    this.#waiting = prompt;
    this.client.hideInput(secret);
    this.#addLines(lines);
    this.wire.add(NOT_ASCII.test(text) ? encodeText(text, this.client.charset) : text);
    this.#atPrompt = true;
    this.#promptMarked = false;
    this.markPrompt(settings);
  }
}

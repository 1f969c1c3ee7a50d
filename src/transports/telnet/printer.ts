import type { Settings } from "../../commands/settings.js";
import type { Output } from "../../engine/client.js";
import { type Page, Pager } from "../display/pager.js";
import { colourFor, pageLengthFor, widthFor } from "../display/screen.js";
import type { Abilities } from "./abilities.js";
import { encodeText } from "./charset.js";
import type { Bytes } from "./codes.js";
import { encodedLines } from "./encoded-lines.js";
import { gmcpMessage } from "./gmcp.js";
import type { Wire } from "./wire.js";

const NOT_ASCII = /[^ -~]/;

/** Lays output on the wire for one client, keeping track of where its cursor rests. */
export class Printer {
  #atPrompt = false;
  #promptMarked = false;
  #pager: Pager | undefined;

  constructor(
    private readonly wire: Wire,
    private readonly client: Abilities,
  ) {}

  print({ text, prompt, data }: Output, settings: Settings): void {
    const { client } = this;
    if (data && client.feeds) for (const message of data) this.wire.add(gmcpMessage(message));
    const lines =
      text && encodedLines(text, colourFor(client, settings), widthFor(client, settings), client.charset);
    if (!prompt) {
      if (lines) this.#addLines(lines);
      return;
    }
    const pageLength = pageLengthFor(client, settings);
    if (pageLength) this.#pager ??= new Pager();
    this.#addPage(this.#pager?.open(lines, prompt, pageLength) ?? { lines, prompt }, settings);
  }

  /** Notes that the player entered a line. Returns true if it was an answer to the pager. */
  entered(line: string, settings: Settings): boolean {
    // The client has echoed the line's end, unless it is hiding a password.
    if (!this.client.hidingInput) this.#atPrompt = false;
    const page = this.#pager?.answer(line, pageLengthFor(this.client, settings));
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

  #addPage({ lines, prompt: { text, secret = false } }: Page, settings: Settings): void {
    this.client.hideInput(secret);
    this.#addLines(lines);
    this.wire.add(NOT_ASCII.test(text) ? encodeText(text, this.client.charset) : text);
    this.#atPrompt = true;
    this.#promptMarked = false;
    this.markPrompt(settings);
  }
}

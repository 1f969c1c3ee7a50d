import { COMMAND, IAC, OPTION } from "./codes.js";

export interface FrameHandler {
  text(bytes: Buffer, start: number, end: number): void;
  negotiation(verb: number, option: number): void;
  subnegotiation(option: number, payload: Buffer): void;
  eraseLine(): void;
  areYouThere(): void;
  /** A typed line ended inside a subnegotiation, which swallowed it. */
  unfinished(): void;
}

const LONGEST_SUBNEGOTIATION = 16 * 1024;
const NAWS_LENGTH = 4;
const BACKSPACE = 8;
const LF = 10;
const CR = 13;

/** Separates typed text from telnet commands, and finds its way back to text after a broken command. */
export class Framing {
  #state: "text" | "command" | "option" | "subOption" | "sub" | "subCommand" = "text";
  #verb = 0;
  #option = 0;
  #payload: number[] = [];
  #previous = 0;

  constructor(private readonly handler: FrameHandler) {}

  /** Returns how many of the bytes were not text. */
  push(chunk: Buffer): number {
    let commandBytes = 0;
    for (let at = 0; at < chunk.length; at++) {
      if (this.#state === "text") {
        const start = at;
        while (at < chunk.length && chunk[at] !== IAC) at++;
        if (at > start) this.handler.text(chunk, start, at);
        if (at === chunk.length) break;
      }
      const byte = chunk[at] as number;
      this.#step(byte);
      this.#previous = byte;
      commandBytes++;
    }
    return commandBytes;
  }

  #step(byte: number): void {
    const state = this.#state;
    if (state === "text") this.#state = "command";
    else if (state === "command") this.#command(byte);
    else if (state === "sub") this.#inside(byte);
    else if (state === "subCommand") this.#commandInside(byte);
    else if (state === "option") {
      this.#state = "text";
      this.handler.negotiation(this.#verb, byte);
    } else {
      this.#state = byte === IAC ? "subCommand" : "sub";
      this.#option = byte;
      this.#payload = [];
    }
  }

  #command(byte: number): void {
    this.#state = "text";
    this.#verb = byte;
    if (byte === COMMAND.SB) this.#state = "subOption";
    else if (byte >= COMMAND.WILL && byte <= COMMAND.DONT) this.#state = "option";
    else if (byte === COMMAND.EC) this.handler.text(Buffer.of(BACKSPACE), 0, 1);
    else if (byte === COMMAND.EL) this.handler.eraseLine();
    else if (byte === COMMAND.AYT) this.handler.areYouThere();
    else if (byte === IAC) this.handler.text(Buffer.of(IAC), 0, 1);
    // No command is this low: the 255 was a stray byte of text.
    else if (byte < 0x80) this.handler.text(Buffer.of(IAC, byte), 0, 2);
  }

  #inside(byte: number): void {
    const isSize = this.#option === OPTION.NAWS;
    const isFull = isSize && this.#payload.length === NAWS_LENGTH;
    if (byte === IAC) this.#state = "subCommand";
    // A height of 255 that was not doubled has paired up with the IAC of IAC SE.
    else if (isFull && byte === COMMAND.SE && this.#previous === IAC) this.#finish();
    else if (byte === LF && this.#isTypedLineEnd()) {
      this.#state = "text";
      this.handler.unfinished();
    } else this.#keep(byte);
  }

  /** A window size may hold any byte, and JSON may hold a bare LF. Nothing else that we agree to does. */
  #isTypedLineEnd(): boolean {
    if (this.#option === OPTION.NAWS) return this.#payload.length >= NAWS_LENGTH;
    return this.#option !== OPTION.GMCP || this.#previous === CR;
  }

  #commandInside(byte: number): void {
    this.#state = "sub";
    if (byte === COMMAND.SE) this.#finish();
    else if (byte >= COMMAND.SB && byte <= COMMAND.DONT) this.#command(byte);
    else {
      this.#keep(IAC);
      if (byte !== IAC) this.#keep(byte);
    }
  }

  #keep(byte: number): void {
    if (this.#payload.length <= LONGEST_SUBNEGOTIATION) this.#payload.push(byte);
  }

  #finish(): void {
    const payload = this.#payload;
    this.#state = "text";
    this.#payload = [];
    if (payload.length <= LONGEST_SUBNEGOTIATION)
      this.handler.subnegotiation(this.#option, Buffer.from(payload));
  }
}

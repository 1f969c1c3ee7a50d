// The one adapter over telnetlib. It uses the library's option state machine (RFC 1143) without its
// streams, whose reader and writer mishandle bare line ends, long lines, broken messages and byte 255.
import { createRequire } from "node:module";
import { type Bytes, COMMAND, command } from "./codes.js";

type State = "NO" | "YES" | "WANTNO" | "WANTYES";

interface TelnetOption {
  us: State;
  him: State;
  handleWill(): void;
  handleWont(): void;
  handleDo(): void;
  handleDont(): void;
}

interface Telnetlib {
  TelnetOption: new (socket: LibrarySocket, code: number) => TelnetOption;
}

export interface NegotiationHandler {
  send(bytes: Bytes): void;
  /** `ours` is true for what the server does (WILL), and false for what the client does (DO). */
  changed(option: number, enabled: boolean, ours: boolean): void;
}

let telnetlib: Telnetlib | undefined;

/** As much of a socket as telnetlib's options use. */
class LibrarySocket {
  readonly localOptions = new Set<number>();
  readonly remoteOptions = new Set<number>();
  readonly writer = this;

  constructor(private readonly handler: NegotiationHandler) {}

  emit(): void {}

  writeWill(option: number): void {
    this.handler.send(command(COMMAND.WILL, option));
  }

  writeWont(option: number): void {
    this.handler.send(command(COMMAND.WONT, option));
  }

  writeDo(option: number): void {
    this.handler.send(command(COMMAND.DO, option));
  }

  writeDont(option: number): void {
    this.handler.send(command(COMMAND.DONT, option));
  }
}

/** Agrees options with one client. Whatever was not offered or requested is refused. */
export class Negotiator {
  readonly #socket: LibrarySocket;
  /** Only the options that are on or under discussion. */
  readonly #options = new Map<number, TelnetOption>();

  constructor(private readonly handler: NegotiationHandler) {
    this.#socket = new LibrarySocket(handler);
  }

  isEnabled(code: number): boolean {
    const option = this.#options.get(code);
    return option?.us === "YES" || option?.him === "YES";
  }

  /** Says WILL. Neither this nor `withdraw` waits for an earlier answer, as some clients obey in silence. */
  offer(code: number): void {
    this.#socket.localOptions.add(code);
    this.#option(code).us = "WANTYES";
    this.#socket.writeWill(code);
  }

  /** Says WONT. */
  withdraw(code: number): void {
    this.forbid(code);
    this.#option(code).us = "WANTNO";
    this.#socket.writeWont(code);
  }

  /** Refuses the option if the client asks for it again. */
  forbid(code: number): void {
    this.#socket.localOptions.delete(code);
  }

  /** Agrees to the option if the client asks for it. */
  permit(code: number): void {
    this.#socket.localOptions.add(code);
  }

  /** Agrees to the option if the client offers it. */
  allow(code: number): void {
    this.#socket.remoteOptions.add(code);
  }

  /** Says DO. */
  request(code: number): void {
    this.allow(code);
    this.#option(code).him = "WANTYES";
    this.#socket.writeDo(code);
  }

  receive(verb: number, code: number): void {
    const option = this.#option(code);
    const side = verb === COMMAND.DO || verb === COMMAND.DONT ? "us" : "him";
    const wasOn = option[side] === "YES";
    if (verb === COMMAND.DO) option.handleDo();
    else if (verb === COMMAND.DONT) option.handleDont();
    else if (verb === COMMAND.WONT) option.handleWont();
    else {
      const unasked = option.him === "NO";
      option.handleWill();
      // The library answers DO to an offer that it accepts, but does not record the agreement.
      if (unasked && this.#socket.remoteOptions.has(code)) option.him = "YES";
    }
    if (option.us === "NO" && option.him === "NO") this.#options.delete(code);
    // Told here, as the library's own event comes before its answer is written.
    if ((option[side] === "YES") !== wasOn) this.handler.changed(code, !wasOn, side === "us");
  }

  #option(code: number): TelnetOption {
    telnetlib ??= createRequire(import.meta.url)("telnetlib") as Telnetlib;
    const option = this.#options.get(code) ?? new telnetlib.TelnetOption(this.#socket, code);
    this.#options.set(code, option);
    return option;
  }
}

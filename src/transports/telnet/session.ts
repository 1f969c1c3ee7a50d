import type { Socket } from "node:net";
import type { Settings } from "../../commands/settings.js";
import type { Client, Connection, Host, Output } from "../../engine/client.js";
import { linkText } from "../../engine/link-messages.js";
import { Intake } from "../intake.js";
import { LineReader } from "../line-reader.js";
import type { SocketLimits } from "../sockets/limits.js";
import { Abilities } from "./abilities.js";
import type { Bytes } from "./codes.js";
import { type FrameHandler, Framing } from "./framing.js";
import { Printer } from "./printer.js";
import { Wire } from "./wire.js";

const NO_SETTINGS: Settings = {};
/** Bytes in one read. A sender of more is read at a pace that leaves time for everyone else. */
const MORE_THAN_TYPING = 8192;
const MINUTE = 60_000;
/** What sending the feeds afresh counts for, in bytes of negotiation. */
const COST_OF_A_REFRESH = 2048;

/** What the links on one port share. */
export interface Listener {
  readonly host: Host;
  readonly limits: SocketLimits;
  /** The answer to MSSP. */
  status(): Bytes;
}

/** One telnet link: a client to the engine, and the reader of its socket. */
export class TelnetSession implements Client, FrameHandler {
  readonly #wire: Wire;
  readonly #abilities: Abilities;
  readonly #printer: Printer;
  readonly #lines: LineReader;
  readonly #framing = new Framing(this);
  readonly #connection: Connection;
  readonly #intake: Intake;
  #closed = false;
  #isAsked = false;
  #negotiated = 0;
  #negotiatingSince = 0;

  constructor(
    private readonly listener: Listener,
    socket: Socket,
    readonly address: string,
  ) {
    const { host, status } = listener;
    this.#wire = new Wire(socket);
    this.#abilities = new Abilities(status, this.#wire, host.defaultFeeds);
    this.#printer = new Printer(this.#wire, this.#abilities, listener.host.world);
    this.#lines = new LineReader(host.lineLength, (line) => this.#entered(line));
    this.#connection = host.connect(this);
    this.#intake = new Intake(this.#connection, socket);
    socket.on("data", (chunk: Buffer) => this.#receive(chunk));
    // A script that has sent all it has to say still gets its answers.
    socket.on("end", () => this.#intake.idle().then(() => this.hangUp()));
    socket.on("close", () => this.hangUp());
  }

  get screenReader(): boolean {
    return this.#abilities.screenReader;
  }

  get feeds(): ReadonlySet<string> | undefined {
    return this.#abilities.feeds;
  }

  /** The greeting can be delivered before there is a connection. */
  get #settings(): Settings {
    return this.#connection?.settings ?? NO_SETTINGS;
  }

  deliver(output: Output): void {
    if (this.#closed) return;
    this.#printer.print(output, this.#settings);
    this.#flush(!output.prompt);
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#intake?.discard();
    this.#abilities.hideInput(false);
    this.#wire.end();
  }

  /** Ends the link from this side, and tells the engine, though never in the middle of a delivery. */
  hangUp(reason?: string): void {
    if (reason && !this.#closed) this.#printer.print({ text: reason }, this.#settings);
    this.close();
    queueMicrotask(() => this.#connection.disconnect());
  }

  text(bytes: Buffer, start: number, end: number): void {
    this.#lines.encoding = this.#abilities.charset === "ISO-8859-1" ? "latin1" : "utf8";
    this.#lines.push(bytes, start, end);
  }

  negotiation(verb: number, option: number): void {
    if (!this.#closed) this.#abilities.negotiation(verb, option);
  }

  subnegotiation(option: number, payload: Buffer): void {
    if (!this.#closed) this.#abilities.subnegotiation(option, payload);
  }

  eraseLine(): void {
    this.#lines.erase();
  }

  areYouThere(): void {
    this.#isAsked = true;
  }

  unfinished(): void {
    this.deliver({ text: linkText(this.listener.host.world, "swallowed") });
    this.#entered("");
  }

  #entered(line: string): void {
    if (this.#closed) return;
    this.#abilities.speaksTelnet ||= this.#lines.sawReturn;
    if (this.#printer.entered(line, this.#settings)) this.#flush();
    else this.#intake.push(line);
  }

  #receive(chunk: Buffer): void {
    if (this.#closed) return;
    const commandBytes = this.#framing.push(chunk);
    if (commandBytes && !this.#closed) this.#afterNegotiation(commandBytes);
    if (chunk.length > MORE_THAN_TYPING) this.#intake.rest();
  }

  #afterNegotiation(bytes: number): void {
    const { wantsRefresh } = this.#abilities;
    this.#abilities.wantsRefresh = false;
    const now = performance.now();
    if (now - this.#negotiatingSince > MINUTE) {
      this.#negotiatingSince = now;
      this.#negotiated = 0;
    }
    this.#negotiated += bytes + (wantsRefresh ? COST_OF_A_REFRESH : 0);
    if (this.#negotiated > this.listener.limits.negotiation)
      this.hangUp(linkText(this.listener.host.world, "endlessNegotiation"));
    else {
      // Once for each read, however often it was asked.
      if (this.#isAsked)
        this.#printer.print({ text: linkText(this.listener.host.world, "stillHere") }, this.#settings);
      this.#isAsked = false;
      this.#printer.markPrompt(this.#settings);
      this.#flush();
      if (wantsRefresh) this.#connection.refresh();
    }
  }

  /** Only what was already waiting counts against the limit, so one long reply is never too much. */
  #flush(isNews = false): void {
    if (this.#wire.waiting > this.listener.limits.waitingOutput)
      this.hangUp(linkText(this.listener.host.world, "notReading"));
    else if (isNews) this.#wire.flushNews();
    else this.#wire.flushSoon();
  }
}

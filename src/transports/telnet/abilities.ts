import type { Screen } from "../display/screen.js";
import { CHARSET_REQUEST, type Charset, readCharsetMessage } from "./charset.js";
import { type Bytes, COMMAND, command, OPTION, subnegotiation } from "./codes.js";
import { feedsAfter, feedsUnasked, gmcpMessage, readGmcp } from "./gmcp.js";
import { type NegotiationHandler, Negotiator } from "./negotiator.js";
import { readTerminalType } from "./terminal-type.js";
import type { Wire } from "./wire.js";

const GO_AHEAD = command(COMMAND.GA);
const END_OF_RECORD = command(COMMAND.EOR);
const TTYPE_IS = 0;
const TTYPE_SEND = "\x01";
const TTYPE_ROUNDS = 3;
/** A raw terminal shows our offers as litter. This wipes it off, and is a blank line to any other client. */
const WIPE = `\r${" ".repeat(24)}\r\n`;

/** What one client can do, as far as it has said through telnet options. */
export class Abilities implements Screen, NegotiationHandler {
  colour: Screen["colour"] = "off";
  width = 0;
  height = 0;
  screenReader = false;
  charset: Charset = "UTF-8";
  feeds: ReadonlySet<string> | undefined;
  /** The feeds should be sent afresh. */
  wantsRefresh = false;
  /** It has negotiated, or ended a line in CR. Netcat does neither, and would print a prompt mark. */
  speaksTelnet = false;
  promptMark: Bytes = GO_AHEAD;
  #hidingInput = false;
  #terminalAnswers = 0;
  readonly #negotiator = new Negotiator(this);

  constructor(
    private readonly serverStatus: () => Bytes,
    private readonly wire: Wire,
    private readonly defaultFeeds: readonly string[],
  ) {
    const { BINARY, TTYPE, NAWS, EOR, CHARSET, MSSP, MCCP2, GMCP } = OPTION;
    // Without BINARY, BSD telnet acts on the low seven bits of each byte typed, so UTF-8 can hit its escape key.
    for (const option of [TTYPE, NAWS, BINARY]) this.#negotiator.request(option);
    for (const option of [EOR, CHARSET, MSSP, MCCP2, GMCP]) this.#negotiator.offer(option);
    this.#negotiator.allow(CHARSET);
    this.#negotiator.permit(BINARY);
    wire.add(WIPE);
  }

  get hidingInput(): boolean {
    return this.#hidingInput;
  }

  /** A client stops echoing when the server says that it will echo, which it then does not. */
  hideInput(hide: boolean): void {
    if (hide === this.#hidingInput) return;
    this.#hidingInput = hide;
    if (hide) this.#negotiator.offer(OPTION.ECHO);
    else this.#negotiator.withdraw(OPTION.ECHO);
  }

  negotiation(verb: number, option: number): void {
    this.speaksTelnet = true;
    // These may be late answers about an earlier password. Answering them would uncover this one, and never end.
    if (option === OPTION.ECHO && this.#hidingInput && (verb === COMMAND.DO || verb === COMMAND.DONT)) return;
    this.#negotiator.receive(verb, option);
  }

  subnegotiation(option: number, payload: Buffer): void {
    if (option === OPTION.NAWS && payload.length === 4) {
      this.width = payload.readUInt16BE(0);
      this.height = payload.readUInt16BE(2);
    } else if (option === OPTION.TTYPE && payload[0] === TTYPE_IS) {
      this.#terminalType(payload.toString("latin1", 1).trim());
    } else if (option === OPTION.CHARSET && this.#negotiator.isEnabled(option)) {
      const { agreed, reply } = readCharsetMessage(payload.toString("latin1"));
      if (reply) this.send(subnegotiation(option, reply));
      this.charset = agreed ?? this.charset;
    } else if (option === OPTION.GMCP) this.#gmcp(payload);
  }

  send(bytes: Bytes): void {
    this.wire.add(bytes);
  }

  changed(option: number, enabled: boolean, ours: boolean): void {
    if (option === OPTION.EOR) this.promptMark = enabled ? END_OF_RECORD : GO_AHEAD;
    else if (option === OPTION.GMCP) this.#setFeeds(enabled ? feedsUnasked(this.defaultFeeds) : undefined);
    else if (option === OPTION.MCCP2) this.#setCompression(enabled);
    else if (!enabled) return;
    else if (option === OPTION.TTYPE) this.send(subnegotiation(option, TTYPE_SEND));
    else if (option === OPTION.MSSP) this.send(this.serverStatus());
    else if (option === OPTION.CHARSET && ours) this.send(subnegotiation(option, CHARSET_REQUEST));
  }

  #terminalType(answer: string): void {
    Object.assign(this, readTerminalType(answer));
    // Windows telnet answers so. Each further question would switch it to a lesser terminal, and can hang it.
    const isPlainAnsi = ++this.#terminalAnswers === 1 && answer.toUpperCase() === "ANSI";
    if (this.#terminalAnswers < TTYPE_ROUNDS && !isPlainAnsi)
      this.send(subnegotiation(OPTION.TTYPE, TTYPE_SEND));
  }

  #setCompression(enabled: boolean): void {
    // Once only, so that switching it on and off cannot make us build zlib state over and over.
    this.#negotiator.forbid(OPTION.MCCP2);
    if (enabled) this.wire.startCompressing();
    else this.wire.stopCompressing();
  }

  #setFeeds(feeds: ReadonlySet<string> | undefined): void {
    this.feeds = feeds;
    this.wantsRefresh = true;
  }

  #gmcp(payload: Buffer): void {
    const message = readGmcp(payload);
    if (!message || !this.feeds) return;
    const [name] = message;
    const feeds = feedsAfter(this.feeds, message);
    if (feeds) this.#setFeeds(feeds);
    else if (name === "core.ping") this.send(gmcpMessage(["Core.Ping", undefined]));
    else if (name === "char.items.inv" || name === "char.items.room") this.wantsRefresh = true;
  }
}

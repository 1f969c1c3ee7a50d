import type { WebSocket } from "ws";
import { linkText } from "../../engine/link-messages.js";
import { Throttle } from "../../engine/throttle.js";
import type { Speaker } from "../../text/language.js";
import type { SocketLimits } from "../sockets/limits.js";
import { type Goodbye, isInput, type PageMessage, readPageMessage, type ServerMessage } from "./protocol.js";

const HELLO_MS = 10_000;
const LINGER_MS = 2000;
/** For all but lines, which the engine paces. */
const REQUESTS_PER_SECOND = 20;
const REQUEST_BURST = 100;
const NORMAL = 1000;
const GOING_AWAY = 1001;
const NO_STATUS = 1005;
const BROKE_RULES = 1008;

export interface LinkListener {
  message(message: PageMessage): void;
  /** `meant` is false for a link that broke. */
  closed(meant: boolean): void;
}

/** One WebSocket: it reads messages, keeps to the limits, and notices when the other end has gone. */
export class Link {
  listener: LinkListener | undefined;
  readonly #requests = new Throttle(REQUESTS_PER_SECOND, REQUEST_BURST, Date.now());
  #answered = true;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: SocketLimits,
    private readonly speaker: Speaker,
  ) {
    this.#timer = setTimeout(() => this.refuse(linkText(speaker, "noHello")), HELLO_MS);
    socket.on("message", (bytes, isBinary) => this.#read(isBinary ? "" : bytes.toString()));
    socket.on("ping", () => this.#mayRequest());
    socket.on("pong", () => {
      this.#answered = this.#mayRequest();
    });
    // The library has already sent its reason, such as that a message was too large.
    socket.on("error", () => this.#hangUp(BROKE_RULES));
    socket.on("close", (code) => {
      clearTimeout(this.#timer);
      this.#release([NORMAL, GOING_AWAY, NO_STATUS].includes(code));
    });
  }

  send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > this.limits.waitingOutput)
      this.refuse(linkText(this.speaker, "notReading"));
    else this.socket.send(JSON.stringify(message));
  }

  /** Hangs up without telling the listener. */
  end(goodbye: Goodbye): void {
    this.listener = undefined;
    this.socket.send(JSON.stringify(goodbye));
    this.#hangUp(goodbye.reason === "refused" ? BROKE_RULES : NORMAL);
  }

  refuse(text: string): void {
    const { listener } = this;
    this.end({ type: "goodbye", reason: "refused", text });
    listener?.closed(true);
  }

  pause(): void {
    this.socket.pause();
  }

  resume(): void {
    this.socket.resume();
  }

  /** Ends the wait for a hello, and starts probing the other end. */
  keepAlive(): void {
    clearTimeout(this.#timer);
    if (!Number.isFinite(this.limits.keepaliveSeconds)) return;
    this.#timer = setInterval(() => {
      // The answer of a paused socket has not been read.
      if (!this.#answered && !this.socket.isPaused) this.socket.terminate();
      this.#answered = false;
      this.socket.ping();
    }, this.limits.keepaliveSeconds * 1000);
  }

  #read(json: string): void {
    if (!this.listener) return;
    this.#answered = true;
    const message = readPageMessage(json);
    if (!message) this.refuse(linkText(this.speaker, "notProtocol"));
    else if (isInput(message) || this.#mayRequest()) this.listener.message(message);
  }

  #mayRequest(): boolean {
    if (this.#requests.take(Date.now()) === 0) return true;
    if (this.listener) this.refuse(linkText(this.speaker, "tooManyRequests"));
    else this.socket.terminate();
    return false;
  }

  #hangUp(code: number): void {
    if (this.socket.readyState === this.socket.CLOSED) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.socket.terminate(), LINGER_MS);
    this.socket.resume();
    this.socket.close(code);
    this.#release(true);
  }

  #release(meant: boolean): void {
    const { listener } = this;
    this.listener = undefined;
    listener?.closed(meant);
  }
}

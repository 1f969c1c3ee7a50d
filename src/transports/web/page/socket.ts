import { keep, recall } from "../../../panel-kit/storage.js";
import { type Goodbye, type Hello, type PageMessage, type ServerMessage, SOCKET_PATH } from "../protocol.js";

export interface SocketListener {
  message(message: ServerMessage): void;
  /** The feeds to ask for, and the front that the page has. */
  asks(): Pick<Hello, "feeds" | "front">;
  /** The link is down. With a goodbye, it stays down until the player asks. */
  down(goodbye: Goodbye | undefined): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;
/** After this much silence the server is asked for a sign of life, and after as much again it is given up. */
const QUIET_MS = 15_000;
/** The same, while a player is waiting for an answer. */
const ANSWER_MS = 4000;

/** The line to the server. When it breaks, it dials again and takes up the same session. */
export class GameSocket {
  readonly #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #token = recall("sessionStorage", "session");
  #seen = 0;
  #socket: WebSocket | undefined;
  #welcomed = false;
  #ended = false;
  #isWaiting = false;
  #failures = 0;
  #timer: number | undefined;

  constructor(private readonly listener: SocketListener) {
    const hurry = (): void => {
      if (!this.#ended && !document.hidden) this.dial();
    };
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  dial(): void {
    if (this.#socket) return;
    this.#ended = false;
    const socket = new WebSocket(new URL(SOCKET_PATH, location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () =>
      socket.send(
        JSON.stringify({
          type: "hello",
          tab: this.#tab,
          resume: this.#token,
          seen: this.#seen,
          ...this.listener.asks(),
        }),
      );
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#after(QUIET_MS, () => this.#drop());
  }

  get isUp(): boolean {
    return this.#welcomed && this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Without a link, it does nothing. */
  send(message: PageMessage): void {
    if (!this.isUp) return;
    this.#socket?.send(JSON.stringify(message));
    if (!this.#isWaiting && message.type !== "ping") this.#probeAfter(ANSWER_MS);
    this.#isWaiting = true;
  }

  #probeAfter(milliseconds: number): void {
    this.#after(milliseconds, () => {
      this.send({ type: "ping" });
      this.#after(milliseconds, () => this.#drop());
    });
  }

  #receive(message: ServerMessage): void {
    if (message.type === "goodbye") return void this.#drop(message);
    this.#isWaiting = false;
    this.#probeAfter(QUIET_MS);
    if (message.type === "output") {
      this.#seen = message.n;
      this.#failures = 0;
    }
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#remember(message.token);
    }
    this.listener.message(message);
  }

  #drop(goodbye?: Goodbye): void {
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
      // A code of its own, as a plain close would tell the server that the player has left.
      this.#socket.close(4000);
    }
    this.#socket = undefined;
    this.#welcomed = false;
    // A refusal is of this link alone: the session may still be there to take up.
    if (goodbye && goodbye.reason !== "refused") this.#remember(undefined);
    this.#ended = goodbye !== undefined && goodbye.reason !== "stopping";
    // The spread keeps a crowd from returning all at once.
    const wait =
      Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 1.6 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#ended || this.dial());
    this.listener.down(this.#ended ? goodbye : undefined);
  }

  #remember(token: string | undefined): void {
    if (token !== this.#token) this.#seen = 0;
    this.#token = token;
    keep("sessionStorage", "session", token);
  }

  #after(milliseconds: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }
}

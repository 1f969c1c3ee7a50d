import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import { constants, createDeflate, type Deflate } from "node:zlib";
import { linger } from "../sockets/listen.js";
import { type Bytes, OPTION, subnegotiation } from "./codes.js";

/** A quarter of zlib's usual memory. A window of 8 kB still spans many replies. */
const COMPRESSION = { flush: constants.Z_SYNC_FLUSH, windowBits: 13, memLevel: 6, chunkSize: 4096 };

/**
 * A write costs more than most turns do. So once a link has had a burst of text that answers no line, as in a crowded
 * room, more of it is written only this often, in milliseconds, or else with the next reply.
 */
const NEWS_EVERY = 50;
const NEWS_BURST = 10;
/** This many bytes are worth a write of their own. */
const WORTH_A_WRITE = 4096;

const unflushed: Wire[] = [];
const delayed = new Set<Wire>();

function flushDelayed(): void {
  for (const wire of delayed) wire.flush();
  delayed.clear();
}

function flushAll(): void {
  for (const wire of unflushed.splice(0)) wire.flush();
}

/** The outgoing side of a link: gathers bytes into single writes, compressed once MCCP2 is agreed. */
export class Wire {
  #gathered: Bytes = "";
  #deflate: Deflate | undefined;
  #ending = false;
  /** When all the news so far would have gone out, at one write for each `NEWS_EVERY`. */
  #newsUntil = 0;

  constructor(private readonly socket: Socket) {}

  /** Bytes that the client has not yet taken. */
  get waiting(): number {
    return this.socket.writableLength + (this.#deflate?.writableLength ?? 0);
  }

  add(bytes: Bytes): void {
    this.#gathered += bytes;
  }

  /** Writes once the turns at hand are done. Turns and system calls each run quicker in a batch of their own kind. */
  flushSoon(): void {
    if (unflushed.push(this) === 1) queueMicrotask(flushAll);
  }

  /** Like `flushSoon`, for text that no line is waiting for. */
  flushNews(): void {
    const now = performance.now();
    const backlog = Math.max(0, this.#newsUntil - now);
    this.#newsUntil = now + Math.min(backlog + NEWS_EVERY, (NEWS_BURST + 1) * NEWS_EVERY);
    if (backlog < NEWS_BURST * NEWS_EVERY || this.#gathered.length >= WORTH_A_WRITE) this.flushSoon();
    else {
      if (!delayed.size) setTimeout(flushDelayed, NEWS_EVERY);
      delayed.add(this);
    }
  }

  flush(): void {
    // While the compressed stream is being finished, plain bytes must wait behind it.
    if (!this.#gathered || this.#deflate?.writableEnded) return;
    const next: Writable = this.#deflate ?? this.socket;
    if (this.socket.writable) next.write(this.#gathered, "latin1");
    this.#gathered = "";
  }

  startCompressing(): void {
    const { socket } = this;
    this.add(subnegotiation(OPTION.MCCP2));
    this.flush();
    const deflate = createDeflate(COMPRESSION);
    this.#deflate = deflate;
    socket.once("close", () => deflate.destroy());
    deflate.on("error", () => socket.destroy());
    deflate.on("data", (chunk: Buffer) => socket.writable && socket.write(chunk));
    deflate.on("end", () => {
      this.#deflate = undefined;
      this.flush();
      if (this.#ending) socket.end();
    });
  }

  stopCompressing(): void {
    this.flush();
    this.#deflate?.end();
  }

  /** Sends what is waiting, and hangs up. */
  end(): void {
    this.#ending = true;
    this.stopCompressing();
    if (!this.#deflate) this.socket.end();
    linger(this.socket);
  }
}

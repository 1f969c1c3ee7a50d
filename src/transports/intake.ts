import { setTimeout as sleep } from "node:timers/promises";
import type { Connection, Control } from "../engine/client.js";

/** With this many lines waiting in the engine, no more are read. */
export const HIGH_BACKLOG = 16;
const REST_MS = 10;

interface Source {
  pause(): unknown;
  resume(): unknown;
}

/** Feeds lines to the engine no faster than it answers them. A flood waits at its sender, and none of it is lost. */
export class Intake {
  #held: (string | Control)[] = [];
  #draining: Promise<void> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly source: Source,
  ) {}

  push(line: string | Control): void {
    if (!this.#draining && this.connection.backlog < HIGH_BACKLOG) this.#pass(line);
    else {
      this.#held.push(line);
      this.#draining ??= this.#drain();
    }
  }

  /** Stops reading for a moment. For a flood that makes no lines, and so no backlog. */
  rest(): void {
    this.#draining ??= this.#drain(sleep(REST_MS));
  }

  /** Resolves once every line pushed so far has been answered. */
  async idle(): Promise<void> {
    await this.#draining;
    await this.connection.idle();
  }

  /** Forgets the lines held back, when the link has gone, and says how many they were. */
  discard(): number {
    return this.#held.splice(0).length;
  }

  #pass(line: string | Control): void {
    if (typeof line === "string") this.connection.input(line);
    else this.connection.control?.(line);
  }

  async #drain(delay?: Promise<void>): Promise<void> {
    this.source.pause();
    await delay;
    do {
      await this.connection.idle();
      for (const line of this.#held.splice(0, HIGH_BACKLOG)) this.#pass(line);
    } while (this.#held.length);
    this.#draining = undefined;
    this.source.resume();
  }
}

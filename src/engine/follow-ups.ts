import type { Entity } from "../world/entity.js";
import type { Clock } from "./clock.js";
import type { Runner } from "./runner.js";
import type { FollowUp } from "./turn-buffer.js";

/** The turns that one connection's line has left to run before its prompt, such as the later steps of a script. */
export class FollowUpQueue {
  #waiting: FollowUp[] = [];
  #cancelPause: (() => void) | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly clock: Clock,
  ) {}

  get next(): FollowUp | undefined {
    return this.#waiting[0];
  }

  get isPaused(): boolean {
    return this.#cancelPause !== undefined;
  }

  /** Puts these first. What others do in answer to a step comes before the next step of the player's own. */
  addFirst(followUps: readonly FollowUp[], player: Entity | undefined): void {
    if (!followUps.length) return;
    const isOthers = ({ actor, step }: FollowUp): number => Number(step !== undefined && actor !== player);
    this.#waiting.unshift(...followUps.toSorted((a, b) => isOthers(b) - isOthers(a)));
  }

  removeNext(): void {
    this.#waiting.shift();
  }

  /** Waits out the pause that the next one asked for, and then calls `resume`. */
  pause(resume: () => void): void {
    const next = this.next as FollowUp;
    this.#waiting[0] = { ...next, pause: 0 };
    this.#cancelPause = this.clock.after(next.pause ?? 0, () => {
      this.#cancelPause = undefined;
      resume();
    });
  }

  /** Drops the steps that are left. Slow work that others may be waiting for goes on without the connection. */
  abandon(): void {
    this.#cancelPause?.();
    this.#cancelPause = undefined;
    this.runner.followAll(this.#waiting.splice(0).filter((followUp) => followUp.work));
  }
}

import type { WorkMeter } from "../world/work.js";
import type { Clock } from "./clock.js";
import { SlowLane } from "./slow-lane.js";

export interface Runnable {
  /** Does one turn's work. */
  step(): void;
  /** When it leaves the slow lane. One without this is never put there. */
  slowUntil?: number;
}

const BUSY_ROUND = 16;

/** Serves those with work in turn, one step each a round, and lets the event loop breathe between rounds. */
export class Scheduler {
  #ready: Runnable[] = [];
  #scheduled = false;
  #unflushed: { flush(): void }[] = [];
  readonly slowLane: SlowLane;

  constructor(
    private readonly commit: () => void,
    clock: Clock,
    work: WorkMeter,
  ) {
    this.slowLane = new SlowLane(clock, work, () => this.nudge());
  }

  get isIdle(): boolean {
    return !this.#scheduled && !this.#unflushed.length && this.slowLane.isEmpty;
  }

  add(runnable: Runnable): void {
    this.#ready.push(runnable);
    this.nudge();
  }

  /** Makes sure that a round comes, even if no one has work in it. */
  nudge(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(this.#round);
  }

  /** Flushes it once the turns at hand are done, so that in a crowd many turns share one write to each listener. */
  beforeYielding(writer: { flush(): void }): void {
    if (this.#unflushed.push(writer) === 1) queueMicrotask(this.#flush);
  }

  readonly #flush = (): void => {
    for (const writer of this.#unflushed.splice(0)) writer.flush();
  };

  readonly #round = (): void => {
    const ready = this.#ready;
    this.#ready = [];
    this.#scheduled = false;
    // An idle disk is given the first half of a busy round, and writes it while the second half runs.
    const halfway = ready.length >= BUSY_ROUND ? ready.length >> 1 : -1;
    let anyRan = false;
    ready.forEach((runnable, at) => {
      if (at === halfway) this.commit();
      if (this.slowLane.offer(runnable)) anyRan = true;
    });
    this.slowLane.serve(anyRan);
    this.commit();
  };
}

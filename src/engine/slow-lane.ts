import type { Clock } from "./clock.js";
import type { Runnable } from "./scheduler.js";

// All in milliseconds.
const SLOW_STEP = 3;
const SLICE = 20;
const LONGEST_REST = 100;
const LONGEST_STAY = 60_000;
/** A stay in the lane lasts this many times as long as the step that earned it. */
const STAY = 100;

/** Those whose steps have lately been slow. Together they get one slice a round, and half the time if others want it. */
export class SlowLane {
  readonly #waiting: Runnable[] = [];
  #restUntil = 0;
  #resting = false;

  constructor(
    private readonly clock: Clock,
    private readonly askForRound: () => void,
  ) {}

  get isEmpty(): boolean {
    return !this.#waiting.length;
  }

  /** Runs its step now, unless it belongs in the lane. Returns whether it ran. */
  offer(runnable: Runnable): boolean {
    const now = this.clock.now();
    const mustWait = (runnable.slowUntil ?? 0) > now;
    if (mustWait) this.#waiting.push(runnable);
    else this.#time(runnable, now);
    return !mustWait;
  }

  /** Runs one slice, starting with those who have taken the least time. */
  serve(othersRan: boolean): void {
    if (this.isEmpty || this.#resting) return;
    const start = this.clock.now();
    if (othersRan && start < this.#restUntil) {
      this.#rest(Math.min(this.#restUntil - start, LONGEST_REST));
      return;
    }
    this.#waiting.sort((a, b) => (a.slowUntil ?? 0) - (b.slowUntil ?? 0));
    let now = start;
    while (!this.isEmpty && now - start < SLICE) now = this.#time(this.#waiting.shift() as Runnable, now);
    this.#restUntil = now + (now - start);
    if (!this.isEmpty) this.askForRound();
  }

  /** Others' commits and replies need the event loop too, after their steps. */
  #rest(milliseconds: number): void {
    this.#resting = true;
    this.clock.after(milliseconds, () => {
      [this.#resting, this.#restUntil] = [false, 0];
      this.askForRound();
    });
  }

  /** Returns when the step ended. */
  #time(runnable: Runnable, start: number): number {
    runnable.step();
    const end = this.clock.now();
    if (end - start >= SLOW_STEP && runnable.slowUntil !== undefined)
      runnable.slowUntil = Math.min(
        Math.max(runnable.slowUntil, end) + (end - start) * STAY,
        end + LONGEST_STAY,
      );
    return end;
  }
}

import type { WorkMeter } from "../world/work.js";
import type { Clock } from "./clock.js";
import type { Runnable } from "./scheduler.js";

// All in milliseconds.
const SLOW_STEP = 3;
const SLICE = 20;
const LONGEST_REST = 100;
const LONGEST_STAY = 60_000;
/** What a step that failed its trial is taken to cost, until it has run. */
const PRESUMED_STEP = 50;
/** A stay in the lane lasts this many times as long as the step that earned it. */
const STAY = 100;

/** About a millisecond of work, which is far more than an everyday command does. */
export const TRIAL_WORK = 40_000;
const SLICE_WORK = 10 * TRIAL_WORK;

interface Waiter {
  readonly runnable: Runnable;
  readonly step: () => void;
}

/**
 * Those whose steps are costly. Together they get one slice a round, and half the time if others want it.
 * While it is in demand, everyone else's step is on trial, so that a stranger's costly step waits here too.
 */
export class SlowLane {
  readonly #waiting: Waiter[] = [];
  /** Until when another slow step would put each in the lane. */
  readonly #suspects = new WeakMap<Runnable, number>();
  #restUntil = 0;
  #resting = false;
  /** A costly step has run outside the lane in this round, and so has had the round's slice. */
  #sliceTaken = false;
  #onTrial: Runnable | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly work: WorkMeter,
    private readonly askForRound: () => void,
  ) {}

  get isEmpty(): boolean {
    return !this.#waiting.length;
  }

  /** Whether the running step must stop at `TRIAL_WORK`, and `postpone` what it was doing. */
  get isTrial(): boolean {
    return this.#onTrial !== undefined;
  }

  /** Queues a second attempt for the step that is on trial. */
  postpone(step: () => void): void {
    const runnable = this.#onTrial;
    if (!runnable) throw new Error("No step is on trial.");
    const { slowUntil } = runnable;
    this.#lengthenStay(runnable, this.clock.now(), PRESUMED_STEP);
    const retry = (): void => {
      // From here on, what counts is the time that it really takes.
      runnable.slowUntil = slowUntil;
      step();
    };
    this.#waiting.push({ runnable, step: retry });
  }

  /** Runs its step now, unless it belongs in the lane. Returns whether it ran. */
  offer(runnable: Runnable): boolean {
    const start = this.clock.now();
    if ((runnable.slowUntil ?? 0) > start) {
      this.#waiting.push({ runnable, step: () => runnable.step() });
      return false;
    }
    const isInDemand = this.#sliceTaken || !this.isEmpty || start < this.#restUntil;
    const isTrial = isInDemand && runnable.slowUntil !== undefined;
    const before = this.work.total;
    this.#onTrial = isTrial ? runnable : undefined;
    runnable.step();
    this.#onTrial = undefined;
    const end = this.#noteEnd(runnable, start, this.work.total - before);
    if (!isTrial && this.work.total - before > TRIAL_WORK) {
      this.#sliceTaken = true;
      this.#restUntil = end + (end - start);
    }
    return true;
  }

  /** Ends a round with one slice, starting with those who have taken the least time. */
  serve(othersRan: boolean): void {
    const sliceTaken = this.#sliceTaken;
    this.#sliceTaken = false;
    if (this.isEmpty || this.#resting) return;
    const start = this.clock.now();
    if (othersRan && start < this.#restUntil) this.#rest(Math.min(this.#restUntil - start, LONGEST_REST));
    else {
      if (!sliceTaken) this.#runSlice(start);
      if (!this.isEmpty) this.askForRound();
    }
  }

  #runSlice(start: number): void {
    this.#waiting.sort((a, b) => (a.runnable.slowUntil ?? 0) - (b.runnable.slowUntil ?? 0));
    const before = this.work.total;
    let now = start;
    while (!this.isEmpty && now - start < SLICE && this.work.total - before < SLICE_WORK) {
      const { runnable, step } = this.#waiting.shift() as Waiter;
      step();
      now = this.#noteEnd(runnable, now, Infinity);
    }
    this.#restUntil = now + (now - start);
  }

  /** Others' commits and replies need the event loop too, after their steps. */
  #rest(milliseconds: number): void {
    this.#resting = true;
    this.clock.after(milliseconds, () => {
      this.#resting = false;
      this.#restUntil = 0;
      this.askForRound();
    });
  }

  /** Returns when the step ended. */
  #noteEnd(runnable: Runnable, start: number, work: number): number {
    const end = this.clock.now();
    const cost = end - start;
    if (cost < SLOW_STEP) return end;
    // A step that did little may only have met cold code or a collection, so it counts only if another follows.
    const isExcused =
      work <= TRIAL_WORK && cost < PRESUMED_STEP && (this.#suspects.get(runnable) ?? 0) <= end;
    if (isExcused) this.#suspects.set(runnable, end + cost * STAY);
    else this.#lengthenStay(runnable, end, cost);
    return end;
  }

  #lengthenStay(runnable: Runnable, now: number, cost: number): void {
    if (runnable.slowUntil !== undefined)
      runnable.slowUntil = Math.min(Math.max(runnable.slowUntil, now) + cost * STAY, now + LONGEST_STAY);
  }
}

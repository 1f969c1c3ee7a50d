import type { Clock } from "./clock.js";
import type { Committer } from "./committer.js";
import type { Scheduler } from "./scheduler.js";

/** A disk may pass the trial write and still refuse these turns, so they are not tried again at once. */
const RETRY_AFTER = 5000;

/** Turns that could not be saved and have no one to refuse. They run again, in order, once the disk works. */
export class Postponed {
  readonly #waiting = new Set<() => void>();
  #isWatching = false;

  constructor(
    private readonly committer: Committer,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
  ) {}

  /** Returns the function that takes it off the list. */
  add(runAgain: () => void): () => void {
    this.#waiting.add(runAgain);
    if (!this.#isWatching) this.#watch();
    return () => void this.#waiting.delete(runAgain);
  }

  #watch(): void {
    this.#isWatching = true;
    this.clock.after(RETRY_AFTER, () => {
      if (!this.committer.acceptsChanges) return this.#watch();
      this.#isWatching = false;
      for (const step of this.#waiting) this.scheduler.add({ step });
      this.#waiting.clear();
    });
  }
}

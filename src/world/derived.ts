import { isReading, Reading } from "./readings.js";
import type { World } from "./world.js";

/**
 * A value that is worked out from the world, and kept until something that it read changes. Following the reads costs
 * a few times the work itself, so this suits only what is asked for far more often than it changes.
 */
export class Derived<T> {
  #value: T | undefined;
  readonly #reading: Reading;

  /** `work` must only read. */
  constructor(
    private readonly world: World,
    private readonly work: () => T,
  ) {
    this.#reading = new Reading(world.journal, () => this.#reading.close());
  }

  get(now: number): T {
    // A feed has to see the reads for itself.
    if (isReading()) return this.work();
    if (this.#reading.isStale(now)) {
      this.#value = this.#reading.run(() => {
        this.world.dependOnHooks();
        return this.work();
      });
    }
    return this.#value as T;
  }
}

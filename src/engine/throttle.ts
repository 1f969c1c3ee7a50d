/** A bucket of commands that refills at a steady rate. */
export class Throttle {
  #level: number;
  #filledAt: number;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    now: number,
  ) {
    this.#level = burst;
    this.#filledAt = now;
  }

  /** Takes one and returns 0, or else returns the milliseconds until there will be one. */
  take(now: number): number {
    const delay = this.delay(now);
    if (!delay) this.#level--;
    return delay;
  }

  /** The milliseconds until there will be one to take. */
  delay(now: number): number {
    this.#level = Math.min(
      this.burst,
      this.#level + (Math.max(0, now - this.#filledAt) * this.perSecond) / 1000,
    );
    this.#filledAt = now;
    return this.#level < 1 ? Math.ceil(((1 - this.#level) * 1000) / this.perSecond) : 0;
  }

  /** For a cost that is known only afterwards. Whatever comes next waits until it is paid off. */
  charge(amount: number): void {
    this.#level -= amount;
  }
}

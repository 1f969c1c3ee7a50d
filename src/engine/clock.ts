/** Time is passed in, so that a transcript replays exactly. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns the function that cancels it. */
  after(milliseconds: number, action: () => void): () => void;
}

const LONGEST_TIMER = 2 ** 31 - 1;

/** Its timers never keep the process alive. */
export const systemClock: Clock = {
  now: Date.now,
  after(milliseconds, action) {
    const timer = setTimeout(action, Math.min(milliseconds, LONGEST_TIMER)).unref();
    return () => clearTimeout(timer);
  },
};

/** A clock that moves only when told to. */
export class ManualClock implements Clock {
  #timers: { at: number; action: () => void }[] = [];

  constructor(private time = Date.UTC(2001, 0, 1, 12)) {}

  now(): number {
    return this.time;
  }

  after(milliseconds: number, action: () => void): () => void {
    const timer = { at: this.time + Math.max(0, milliseconds), action };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
  }

  /** Fires each timer that falls due, in order, and lets what it started finish before the next. */
  async advance(milliseconds: number, settle: () => Promise<void> = async () => {}): Promise<void> {
    const end = this.time + milliseconds;
    for (let timer = this.#timers[0]; timer && timer.at <= end; timer = this.#timers[0]) {
      this.#timers.shift();
      this.time = timer.at;
      timer.action();
      await settle();
    }
    this.time = end;
  }
}

export interface Runnable {
  /** Does one turn's work. */
  step(): void;
}

/** Serves those with work in turn, one step each a round, and lets the event loop breathe between rounds. */
export class Scheduler {
  #ready: Runnable[] = [];
  #scheduled = false;

  constructor(private readonly afterRound: () => void) {}

  get isIdle(): boolean {
    return !this.#scheduled;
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

  readonly #round = (): void => {
    const ready = this.#ready;
    [this.#ready, this.#scheduled] = [[], false];
    for (const runnable of ready) runnable.step();
    this.afterRound();
  };
}

import { createHistogram } from "node:perf_hooks";

/** Durations of one kind of work, in milliseconds. */
export class Timings {
  /** Each is called with every duration as it is recorded. */
  readonly listeners = new Set<(milliseconds: number) => void>();
  /** Holds whole microseconds, from 1. */
  readonly #histogram = createHistogram({ figures: 2 });

  get count(): number {
    return this.#histogram.count;
  }

  record(milliseconds: number): void {
    this.#histogram.record(Math.ceil(milliseconds * 1000) || 1);
    for (const listener of this.listeners) listener(milliseconds);
  }

  /** The duration that this percentage keep within, to two figures. */
  percentile(percent: number): number {
    return Number((this.#histogram.percentile(percent) / 1000).toPrecision(2));
  }
}

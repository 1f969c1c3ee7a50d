/** Upper bounds, in milliseconds. */
export const BOUNDS: readonly number[] = [
  0.05,
  0.1,
  0.25,
  0.5,
  1,
  2.5,
  5,
  10,
  25,
  50,
  100,
  250,
  500,
  1000,
  2500,
  10_000,
  Infinity,
];

/** Counts durations in fixed buckets, which is cheap enough to do for every command. */
export class Histogram {
  readonly buckets: number[] = BOUNDS.map(() => 0);
  count = 0;
  sum = 0;

  record(milliseconds: number): void {
    let at = 0;
    while (milliseconds > (BOUNDS[at] as number)) at++;
    (this.buckets[at] as number)++;
    this.count++;
    this.sum += milliseconds;
  }

  /** The bound that this share of the durations keeps within. */
  bound(share: number): number {
    const upTo = (at: number): number => this.buckets.slice(0, at + 1).reduce((sum, count) => sum + count);
    return BOUNDS.find((_, at) => upTo(at) >= share * this.count) ?? Infinity;
  }
}

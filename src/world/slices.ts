import { setImmediate } from "node:timers/promises";

/** Long work that yields wherever it can be paused. It does nothing until it is given to `atOnce` or `inSlices`. */
export type Sliced<T = void> = Generator<void, T, void>;

const SLICE_MS = 5;
const ITEMS_A_STEP = 250;

/** Runs work that is written as a generator to its end without pausing, and returns its result. */
export function atOnce<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * Runs work that is written as a generator between turns, a few milliseconds at a time, so that players are not kept
 * waiting.
 */
export async function inSlices<T>(work: Sliced<T>, signal?: AbortSignal): Promise<T> {
  for (let began = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE_MS) continue;
    // The first lets sockets be read, and the second lets the round that they prompt go before the next slice.
    await setImmediate(undefined, { signal });
    await setImmediate(undefined, { signal });
    began = performance.now();
  }
}

/** A loop over many items that each take little time. */
export function* eachSliced<T>(items: Iterable<T>, visit: (item: T) => void): Sliced {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % ITEMS_A_STEP === 0) yield;
  }
}

/** `map`, with a pause after each item. */
export function* mapSliced<T, R>(items: Iterable<T>, compute: (item: T) => R): Sliced<R[]> {
  const results: R[] = [];
  for (const item of items) {
    results.push(compute(item));
    yield;
  }
  return results;
}

import type { Store } from "../committer.js";
import { Timings } from "./timings.js";

const SAMPLE_EVERY = 100;

/** How the server has been doing since it started. It reads real time, never the world's clock. */
export class Meter {
  /** From when a line is taken up until its reply is sent. */
  readonly commands = new Timings();
  readonly commits = new Timings();
  /** How late a timer fires, which is how long anything would have waited for the event loop. */
  readonly loopDelay = new Timings();
  failedCommits = 0;

  /** The same store, with its commits timed. */
  timing(store: Store): Store {
    return {
      probe: () => store.probe(),
      close: () => store.close(),
      commit: async (changes) => {
        const start = performance.now();
        try {
          await store.commit(changes);
        } catch (error) {
          this.failedCommits++;
          throw error;
        }
        this.commits.record(performance.now() - start);
      },
    };
  }

  /** Returns the function that stops watching. */
  watchLoop(): () => void {
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      this.loopDelay.record(Math.max(0, now - last - SAMPLE_EVERY));
      last = now;
    }, SAMPLE_EVERY).unref();
    return () => clearInterval(timer);
  }
}

import type { Clock } from "./clock.js";
import type { FeedWaker, FollowedFeeds } from "./followed-feeds.js";
import type { Runner } from "./runner.js";
import type { Scheduler } from "./scheduler.js";

/**
 * Gives feeds a turn of their own when what they read has changed unnoticed: silently, in another room or by time.
 * All the changes of a round share that turn, and whoever made them does not wait for it.
 */
export class FeedTurns implements FeedWaker {
  readonly #woken = new Set<FollowedFeeds>();
  /** Those whose turn has begun and is not yet sent, and whether each has been woken again meanwhile. */
  readonly #running = new Map<FollowedFeeds, boolean>();

  constructor(
    readonly clock: Clock,
    private readonly scheduler: Scheduler,
    private readonly runner: Runner,
  ) {}

  wake(feeds: FollowedFeeds): void {
    if (this.#running.has(feeds)) return void this.#running.set(feeds, true);
    if (!this.#woken.size) this.scheduler.beforeYielding(this);
    this.#woken.add(feeds);
  }

  /** Most that were woken have noticed the turn as well, and so are up to date by now. */
  flush(): void {
    const stale = [...this.#woken].filter((feeds) => feeds.needsTurn());
    this.#woken.clear();
    for (const feeds of stale) this.#running.set(feeds, false);
    if (stale.length) this.scheduler.add({ step: () => this.#runAll(stale) });
  }

  #runAll(stale: readonly FollowedFeeds[]): void {
    for (const feeds of stale) {
      if (!feeds.needsTurn()) {
        this.#running.delete(feeds);
        continue;
      }
      this.#running.set(feeds, false);
      this.runner.run({
        woken: feeds.recipient,
        mustRun: true,
        work: () => {},
        done: ({ failure }) => {
          const isWokenAgain = this.#running.get(feeds);
          this.#running.delete(feeds);
          if (isWokenAgain && !failure) this.wake(feeds);
        },
      });
    }
  }
}

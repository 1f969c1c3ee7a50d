import type { TurnContext } from "../actions/turn.js";
import type { Clock } from "./clock.js";
import { isNotSaved, type Runner } from "./runner.js";

type Work = (ctx: TurnContext) => void;

type TimerRunner = Pick<Runner, "run" | "followAll" | "postpone" | "areaTimers">;

/**
 * One module's `after` and `every`. A turn that cannot be saved runs again once the disk works. The timers that it
 * set are taken back meanwhile, or work that sets its own next timer would come round twice as often from then on.
 */
export class TimedTurns {
  /** For each timer that the running work has set, the function that takes it back. */
  #started: (() => void)[] | undefined;

  /** `removers` holds the function that ends each timer, for as long as that has anything left to do. */
  constructor(
    private readonly clock: Clock,
    private readonly runner: TimerRunner,
    private readonly removers: Set<() => void>,
  ) {}

  /** Returns the function that cancels it. The timer of an `area` waits in that area's queue once it is due. */
  schedule(milliseconds: number, work: Work, repeats: boolean, area?: string): () => void {
    const { clock, runner, removers } = this;
    const started: (() => void)[] = [];
    /** How many of its turns have begun and not yet ended. */
    let unfinished = 0;
    let isWorking = false;
    let isEnded = false;
    let stopWaiting: (() => void) | undefined;
    let leaveQueue: (() => void) | undefined;

    const end = (): void => {
      isEnded = true;
      removers.delete(end);
      stopTimer();
      stopWaiting?.();
      leaveQueue?.();
    };
    const takeBackStarted = (): void => {
      for (const takeBack of started.splice(0)) takeBack();
    };
    const run = (): void => {
      stopWaiting = undefined;
      unfinished++;
      runner.run({
        area,
        work: (ctx) => {
          // The runner itself runs a turn again if what it saw has been undone.
          if (!repeats) takeBackStarted();
          if (isEnded) return;
          this.#started = started;
          isWorking = true;
          try {
            work(ctx);
          } finally {
            this.#started = undefined;
            isWorking = false;
          }
        },
        done(result) {
          runner.followAll(result.followUps);
          unfinished--;
          if (isNotSaved(result)) {
            takeBackStarted();
            if (!isEnded) stopWaiting ??= runner.postpone(run);
            return;
          }
          if (!unfinished) started.length = 0;
          if (!repeats) removers.delete(end);
        },
      });
    };
    const fire = (): void => {
      if (repeats) stopTimer = clock.after(milliseconds, fire);
      // However long the disk fails, one that repeats is owed a single turn.
      if (stopWaiting) return;
      if (area === undefined) run();
      else leaveQueue = runner.areaTimers.add(area, run);
    };

    let stopTimer = clock.after(milliseconds, fire);
    removers.add(end);
    this.#started?.push(() => {
      end();
      takeBackStarted();
    });
    // Work that cancels its own timer means the turns to come, and not the one that it is in.
    return () => (isWorking ? stopTimer() : end());
  }
}

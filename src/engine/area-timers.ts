import {
  AUTHOR_SHARE,
  authorsOf,
  type Budget,
  budgetSays,
  isUntrusted,
  spellBudget,
  untrustedAreasOf,
} from "../world/budgets.js";
import type { World } from "../world/world.js";
import type { Clock } from "./clock.js";
import type { Scheduler } from "./scheduler.js";

/** Units of work in a millisecond, by which time that no one counted as work is charged all the same. */
const WORK_PER_MS = 40_000;
const WORK_PER_TURN = 400;
/** How much the timers of all areas may do before players are served again. */
const SLICE = 5 * WORK_PER_MS;
/** An area that has been quiet may use this many seconds' work at once. */
const BURST_SECONDS = 2;
const LONGEST_DEBT_SECONDS = 60;
const LONGEST_REST_MS = 250;

interface Queue {
  readonly due: Set<() => void>;
  /** The work that it has done lately, as of `at`. This drains at the rate of the budget. */
  debt: number;
  at: number;
}

/**
 * Runs the timers of areas so that they cannot hold up players. All areas together get short slices, and at most half
 * of the server's time. The area that has done least goes first, and an untrusted one is also held to its budget.
 */
export class AreaTimers {
  readonly #queues = new Map<string, Queue>();
  readonly #waiting = new Set<string>();
  #sliceWork = 0;
  #sliceMs = 0;
  #isSliceEnding = false;
  #cancelAlarm: (() => void) | undefined;

  readonly budget: Budget = {
    name: "work",
    unit: budgetSays.work,
    limit: ({ limits }) => limits.areaWork,
    used: (_, area) => Math.min(this.#debtOf(area) / BURST_SECONDS, this.world.limits.areaWork),
  };

  constructor(
    private readonly world: World,
    private readonly clock: Clock,
    private readonly scheduler: Scheduler,
    private readonly onSlowed: (area: string, message: string) => void,
  ) {}

  /** Runs a turn that has fallen due, at once if there is time for it. Returns the function that calls it off. */
  add(area: string, run: () => void): () => void {
    const queue = this.#queues.get(area) ?? { due: new Set(), debt: 0, at: this.clock.now() };
    this.#queues.set(area, queue);
    queue.due.add(run);
    this.#waiting.add(area);
    if (queue.due.size === 1) this.#serve();
    return () => {
      if (queue.due.delete(run) && !queue.due.size) this.#waiting.delete(area);
    };
  }

  #serve(): void {
    while (this.#sliceWork < SLICE && this.#waiting.size) {
      const ready = [...this.#waiting].filter((area) => this.#delayOf(area) <= 0);
      if (!ready.length) {
        this.#cancelAlarm?.();
        const delay = Math.min(...[...this.#waiting].map((area) => this.#delayOf(area)));
        this.#cancelAlarm = this.clock.after(Math.ceil(delay), () => this.#serve());
        return;
      }
      this.#runNext(ready.reduce((a, b) => (this.#debtOf(b) < this.#debtOf(a) ? b : a)));
    }
  }

  #runNext(area: string): void {
    const { world, clock } = this;
    const queue = this.#queues.get(area) as Queue;
    const run = queue.due.values().next().value as () => void;
    queue.due.delete(run);
    if (!queue.due.size) this.#waiting.delete(area);
    const [began, before] = [clock.now(), world.work.total];
    run();
    const elapsed = Math.min(clock.now() - began, LONGEST_REST_MS);
    const cost = Math.max(world.work.total - before + WORK_PER_TURN, elapsed * WORK_PER_MS);
    queue.debt = Math.min(this.#debtOf(area) + cost, LONGEST_DEBT_SECONDS * world.limits.areaWork);
    queue.at = clock.now();
    this.#sliceWork += cost;
    this.#sliceMs += elapsed;
    this.#endSliceSoon();
    if (this.#excessOf(area) > 0)
      this.onSlowed(area, budgetSays.slowed({ area, budget: spellBudget(world, this.budget) }));
  }

  /** A full slice is followed by a rest of the same length, in which players' commands, commits and replies go through. */
  #endSliceSoon(): void {
    if (this.#isSliceEnding) return;
    this.#isSliceEnding = true;
    const beginNext = (): void => {
      this.#sliceWork = this.#sliceMs = 0;
      this.#isSliceEnding = false;
      this.#serve();
    };
    this.scheduler.add({
      step: () => {
        if (this.#sliceWork >= SLICE && this.#sliceMs > 0) this.clock.after(this.#sliceMs, beginNext);
        else beginNext();
      },
    });
  }

  #debtOf(area: string): number {
    const queue = this.#queues.get(area);
    if (!queue) return 0;
    const drained = (Math.max(0, this.clock.now() - queue.at) * this.world.limits.areaWork) / 1000;
    return Math.max(0, queue.debt - drained);
  }

  /** By how much an area is past its budget. */
  #excessOf(area: string): number {
    return this.#debtOf(area) - BURST_SECONDS * this.world.limits.areaWork;
  }

  /** Milliseconds until an area may run again. An author's areas all wait while more than their share are in debt. */
  #delayOf(area: string): number {
    const { world } = this;
    if (!isUntrusted(world, area)) return 0;
    const rate = world.limits.areaWork;
    const excesses = authorsOf(world, area).map(
      (author) =>
        untrustedAreasOf(world, author).reduce((sum, each) => sum + this.#debtOf(each), 0) -
        AUTHOR_SHARE * BURST_SECONDS * rate,
    );
    return (1000 * Math.max(this.#excessOf(area), ...excesses)) / rate;
  }
}

/** The room of an area that holds the most, by which the allowance of one of its timers is measured. */
export function mostInOneRoom(world: World, area: string): number {
  let most = 0;
  for (const entity of world.madeFrom(area))
    if (entity.isRoom) most = Math.max(most, entity.descendants().length);
  return most;
}

import type { Entity } from "./entity.js";
import type { World } from "./world.js";

/** A lowered `ospecWork` tightens ospecs, but leaves enough for the rest of a plain command. */
const LEAST_ALLOWANCE = 200_000;
/** A plain command may go over all that is in its room, however large that is. */
const ALLOWANCE_PER_THING = 200;

/** Thrown by `WorkMeter.spend`. Let it pass: the engine undoes the turn and tells the player. */
export class TooMuchWork extends Error {
  /** It was thrown while finding what the player had named. */
  inOspec = false;
}

/** Thrown where a turn would pile up more text or saved state than its limit. The message is for the player. */
export class TooLarge extends Error {}

/**
 * Counts what a turn does, so that it is refused at the same point on every machine.
 * The unit is one look at one thing, which takes about 25 ns.
 */
export class WorkMeter {
  /** All that has ever been spent, in turns and between them. */
  total = 0;
  #start = 0;
  #allowance = Infinity;
  #trialEnd = Infinity;
  #larger: (() => number) | undefined;

  /** Throws `TooMuchWork` past the allowance. What is charged must not depend on a cache or a clock. */
  spend(work: number): void {
    this.total += work;
    if (this.total > this.#trialEnd || !this.#isWithin(1)) throw new TooMuchWork("That is too much work.");
  }

  /** Whether there is room for what a command can do without, such as a suggestion. */
  get hasSpare(): boolean {
    return this.#isWithin(0.5);
  }

  /** Runs `work` on an allowance of its own. `larger` is asked for another only if that one runs short. */
  within<T>(allowance: number, work: () => T, larger?: () => number): T {
    const start = this.#start;
    const outerAllowance = this.#allowance;
    const outerLarger = this.#larger;
    this.#start = this.total;
    this.#allowance = allowance;
    this.#larger = larger;
    try {
      return work();
    } finally {
      this.#start = start;
      this.#allowance = outerAllowance;
      this.#larger = outerLarger;
    }
  }

  /** Runs the world's own upkeep, which a command may set off but is not to blame for. */
  excusing(work: () => void): void {
    const before = this.total;
    this.within(Infinity, work);
    this.#start += this.total - before;
  }

  /** Throws `TooMuchWork` once `work` has spent `allowance`. The other limits are unchanged, so work that finishes does as it always would. */
  onTrial(allowance: number, work: () => void): void {
    this.#trialEnd = this.total + allowance;
    try {
      work();
    } finally {
      this.#trialEnd = Infinity;
    }
  }

  #isWithin(share: number): boolean {
    const spent = this.total - this.#start;
    if (spent <= this.#allowance * share) return true;
    const larger = this.#larger;
    this.#larger = undefined;
    if (larger) this.#allowance = Math.max(this.#allowance, larger());
    return spent <= this.#allowance * share;
  }
}

/** Charges for seeing a thing, which takes a look at each container round it. */
export function chargeDepth(entity: Entity): void {
  let depth = 0;
  for (let outer = entity.env; outer; outer = outer.env) depth++;
  entity.world.work.spend(depth);
}

/** Runs `work` on a share of what one command of `actor` may do. */
export function metered<T>(actor: Entity, share: number, work: () => T): T {
  const { world } = actor;
  // A builder's query may go over the whole world, as anyone's command may go over their room.
  return meteredAmong(
    world,
    () => (actor.isBuilder ? world.size : actor.outermost.descendants().length),
    share,
    work,
  );
}

/** Runs `work` on a share of what one command may do in a room that holds as many as `things` gives. */
export function meteredAmong<T>(world: World, things: () => number, share: number, work: () => T): T {
  return world.work.within(
    share * Math.max(world.limits.ospecWork, LEAST_ALLOWANCE),
    work,
    () => share * ALLOWANCE_PER_THING * things(),
  );
}

import type { Engine } from "../../engine/engine.js";
import { serverBusy, tooManyFailures } from "../../engine/login/checks.js";
import { hasRoomToHash } from "../../engine/login/hash-queue.js";
import { isPassword } from "../../engine/login/passwords.js";
import { subscriber } from "../../engine/subscriber.js";
import { fold } from "../../text/grammar.js";
import type { Refusal } from "../../validation/check.js";
import { Tally } from "./tally.js";

const MEMORY = 15 * 60_000;
const LONGEST_DELAY = 3000;
const LONGEST_QUEUE = 10_000;

/** Nothing for the first few failures, then half a second, doubling with each one more. */
const delayAfter = (failures: number, free: number): number =>
  failures < free ? 0 : Math.min(LONGEST_DELAY, 500 * 2 ** (failures - free));

/**
 * Checks passwords, ever more slowly for those who get them wrong. The wait comes before the check, so hanging
 * up does not dodge it. Only an address is ever queued or turned away, so no one can lock out another's name.
 */
export class Guesses {
  /** Counted as they begin, so that many connections at once are no quicker than one. */
  readonly #tries = new Tally(MEMORY);
  readonly #failuresFrom = new Tally(MEMORY);
  readonly #failuresAs = new Tally(MEMORY);
  /** The `latest` of an address is when its last delayed check is due. */
  readonly #queues = new Tally(MEMORY);

  constructor(private readonly engine: Engine) {}

  /** Refuses more hashing than the server has room for. */
  overload(from: string): Refusal | undefined {
    const { options, world } = this.engine;
    return options.rateLimit !== false && !hasRoomToHash(from, world.limits.passwordHashes)
      ? serverBusy()
      : undefined;
  }

  async check(
    from: string,
    typedName: string,
    password: string,
    hash: string | undefined,
  ): Promise<boolean | Refusal> {
    const { clock } = this.engine;
    const address = subscriber(from);
    const name = fold(typedName).slice(0, 32);
    const now = clock.now();
    const pair = `${address} ${name}`;
    const own = Math.max(
      delayAfter(this.#tries.count(pair, now), 2),
      delayAfter(this.#failuresFrom.count(address, now), 10),
    );
    const queued = own && Math.max(0, this.#queues.latest(address) - now) + own;
    if (queued > LONGEST_QUEUE) return tooManyFailures();
    if (queued) this.#queues.add(address, now + queued);
    this.#tries.add(pair, now);
    const wait = Math.max(queued, delayAfter(this.#failuresAs.count(name, now), 10));
    if (wait) await new Promise<void>((resolve) => clock.after(wait, resolve));

    const verdict = this.overload(from) ?? (await isPassword(password, hash, from));
    if (verdict === true) this.#tries.clear(pair);
    if (verdict === false) {
      this.#failuresFrom.add(address, clock.now());
      this.#failuresAs.add(name, clock.now());
    }
    return verdict;
  }
}

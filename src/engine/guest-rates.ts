import type { Entity } from "../world/entity.js";
import { GUEST } from "../world/fields.js";
import type { Limits } from "../world/limits.js";
import { type Quota, quotaOf } from "../world/quotas.js";
import type { Clock } from "./clock.js";
import { Throttle } from "./throttle.js";

// In multiples of one player's rate.
const FOR_AN_ADDRESS = 2;
const FOR_ALL = 20;
const MAX_ADDRESSES = 20_000;

/** What guests tell others counts against a rate for their address and one for them all, which no new name resets. */
export class GuestRates {
  readonly #all: Throttle;
  /** Least lately used first. */
  readonly #byAddress = new Map<Quota, Throttle>();

  constructor(
    private readonly limits: Limits,
    private readonly clock: Clock,
  ) {
    this.#all = this.#bucket(FOR_ALL);
  }

  /** The milliseconds that this player's next command must wait. Never any for an account. */
  delay(player: Entity): number {
    if (!player.get(GUEST)) return 0;
    const now = this.clock.now();
    return Math.max(this.#all.delay(now), this.#byAddress.get(quotaOf(player))?.delay(now) ?? 0);
  }

  charge(player: Entity, commands: number): void {
    if (!player.get(GUEST)) return;
    const quota = quotaOf(player);
    const bucket = this.#byAddress.get(quota) ?? this.#bucket(FOR_AN_ADDRESS);
    this.#byAddress.delete(quota);
    this.#byAddress.set(quota, bucket);
    if (this.#byAddress.size > MAX_ADDRESSES)
      this.#byAddress.delete(this.#byAddress.keys().next().value as Quota);
    bucket.charge(commands);
    this.#all.charge(commands);
  }

  #bucket(players: number): Throttle {
    const { commandsPerSecond, commandBurst } = this.limits;
    return new Throttle(players * commandsPerSecond, players * commandBurst, this.clock.now());
  }
}

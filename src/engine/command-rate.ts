import type { Entity } from "../world/entity.js";
import type { Limits } from "../world/limits.js";
import type { GuestRates } from "./guest-rates.js";
import { Throttle } from "./throttle.js";

/** Text for others counts against the rate, or a flood of long lines would overrun a listener on a slow link. */
const CHARACTERS_IN_A_COMMAND = 256;

/** How fast one connection may run commands. A guest is also held to the rates that guests share. */
export class CommandRate {
  readonly #own: Throttle;

  constructor(
    { commandsPerSecond, commandBurst }: Limits,
    private readonly guests: GuestRates,
    now: number,
  ) {
    this.#own = new Throttle(commandsPerSecond, commandBurst, now);
  }

  /** Takes one command from the allowance and returns 0, or else returns the milliseconds that it must wait. */
  take(player: Entity | undefined, now: number): number {
    return (player && this.guests.delay(player)) || this.#own.take(now);
  }

  /** Charges for a turn that gave another player this many characters to read. */
  chargeForText(player: Entity | undefined, characters: number): void {
    const cost = Math.floor(characters / CHARACTERS_IN_A_COMMAND);
    this.#own.charge(cost);
    if (characters && player) this.guests.charge(player, cost + 1);
  }
}

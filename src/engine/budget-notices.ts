import { notify } from "../actions/notify.js";
import type { Log } from "../actions/services.js";
import { authorsOf, budgetSays } from "../world/budgets.js";
import { findPlayer } from "../world/players.js";
import type { Clock } from "./clock.js";
import type { TurnRequest } from "./runner.js";

/** An area that stays past a budget is reported once in this many milliseconds. */
const QUIET_FOR = 600_000;

/** Returns the function that logs that an area has met a budget, and tells its authors. */
export function budgetNotices(
  clock: Clock,
  log: Log,
  run: (request: TurnRequest) => void,
): (area: string, message: string) => void {
  const lastReported = new Map<string, number>();
  return (area, message) => {
    if (clock.now() - (lastReported.get(message) ?? -Infinity) < QUIET_FOR) return;
    lastReported.set(message, clock.now());
    log.warn("areas", `${message}.`, { area });
    run({
      work(ctx) {
        for (const author of authorsOf(ctx.world, area).flatMap((name) => findPlayer(ctx.world, name) ?? []))
          notify(ctx, author, budgetSays.notice({ reason: message, area }));
      },
    });
  };
}

// A player who is led into a trap draws back from it. A trap that waits strikes in a later turn, when the step is over,
// so the steps that others chose for a player are remembered for a while.

import { arrivedIn, type Entity, type ModuleApi, type TurnContext, transientField } from "../../../sdk.js";
import { ledFrom, markLed } from "../../social/following/index.js";
import { fightRulesOf } from "./fight-rules.js";
import { foeOf } from "./state.js";

/** One who is still in a room after this long has had time to leave it. */
const REMEMBERED_FOR = 60_000;
const MAX_STEPS = 100;

interface LedStep {
  readonly from: Entity;
  readonly to: Entity;
  readonly until: number;
}

/** For each room, only the latest way in counts. */
const LED_STEPS = transientField<readonly LedStep[]>("ledSteps", { safe: true });

export function noteLeading(api: ModuleApi): void {
  api.on(arrivedIn, ({ world, now }, { actor, room: to }) => {
    const from = ledFrom(actor);
    const before = actor.get(LED_STEPS) ?? [];
    if (!from && !before.length) return;
    const steps = before.filter((step) => step.to !== to && now < step.until).slice(-MAX_STEPS);
    world.set(actor, LED_STEPS, from ? [...steps, { from, to, until: now + REMEMBERED_FOR }] : steps);
  });
}

/**
 * Call it before a rule or script of `source` harms someone after a wait. If they were lately led to where `source`
 * is, they count as led in this turn too. Another game's fight rules keep that game's traps.
 */
export function recallLeading({ world, now }: TurnContext, who: Entity, source: Entity): void {
  const step = who.get(LED_STEPS)?.find(({ to, until }) => to === source.outermost && now < until);
  if (!step || foeOf(who) || fightRulesOf(world)) return;
  // One who has gone on since then is spared where they stand.
  markLed(who, who.outermost === step.to && !step.from.destroyed ? step.from : who.outermost);
}

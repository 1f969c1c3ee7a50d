// A quest that uses up what only a reset brings back is paced by the resets. Any other needs a wait of its own.

import { type Entity, HOME, savedField, type TurnContext } from "../../../sdk.js";
import { millisecondsIn, timeIn } from "../../basics/ruleset/index.js";
import { isPlentiful } from "../money/index.js";
import { type Goal, type Quest, stagesOf } from "./components.js";
import { progressIn, updateProgress } from "./state.js";

const USUAL_WAIT = "10m";
/** Quests that follow each other in a ring would otherwise never end. */
const LEAST_WAIT = 1000;
const USING_NOTHING: readonly Goal[] = ["find", "reach", "meet"];

const WAITS = savedField<readonly (readonly [id: string, until: number])[]>("questWaits");

/** What has no home was made by a rule or has been through a shop, and may be to be had again. */
export function noteUsedUp(who: Entity, quest: Quest, used: readonly Entity[]): void {
  if (used.some((each) => isPlentiful(each) || !each.get(HOME)))
    updateProgress(who, quest, { usedPlenty: true });
}

export const wasEarned = (who: Entity, quest: Quest): boolean =>
  stagesOf(quest).some(({ goal }) => goal && !USING_NOTHING.includes(goal)) &&
  !progressIn(who, quest)?.usedPlenty;

export function startWait({ world, now }: TurnContext, who: Entity, { id, repeatable }: Quest): void {
  const wait = Math.max(LEAST_WAIT, millisecondsIn(typeof repeatable === "string" ? repeatable : USUAL_WAIT));
  const others = (who.get(WAITS) ?? []).filter(([, until]) => until > now);
  world.set(who, WAITS, [...others, [id, now + wait]]);
}

/** The milliseconds until they may begin it again. */
export function waitFor(who: Entity, quest: Quest): number {
  const until = who.get(WAITS)?.find(([id]) => id === quest.id)?.[1];
  return until === undefined ? 0 : Math.max(0, until - timeIn(who.world));
}

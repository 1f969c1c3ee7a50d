import {
  areaOf,
  authored,
  clean,
  type Entity,
  isConfined,
  portable,
  savedField,
  savedTimer,
  seconds,
  spawn,
  spellDuration,
  startTimer,
  stopTimer,
  type TurnContext,
  unseen,
  validate,
  type World,
} from "../../../sdk.js";
import { millisecondsIn } from "../../basics/ruleset/index.js";
import {
  awardCoins,
  claimGrant,
  hasMoney,
  limitWorth,
  MAX_COINS,
  spellCoins,
  wentToEarlierGuest,
} from "../money/index.js";
import { gainExperience, hasVitals } from "../vitals/index.js";
import { type Quest, questsIn } from "./components.js";
import { says } from "./messages.js";
import { forgetUsedUp, startWait, waitFor, wasEarned } from "./repeating.js";

/** A player is on one quest at a time. */
const CURRENT = savedField<readonly [id: string, count: number]>("quest");
const COMPLETED = savedField<readonly string[]>("questsDone");
export const QUEST_POINTS = savedField<number>("questPoints");
export const DEADLINES = savedTimer("quests");

/** The actor has completed the quest whose id is `quest`, and has had its reward. */
export const questCompleted = unseen<{ actor: Entity; quest: string }>("quest-completed");

/** Returns the quest that a player is on, or nothing. A player is on one quest at a time. */
export const questOf = (who: Entity): Quest | undefined =>
  questsIn(who.world.definitions).get(who.get(CURRENT)?.[0] ?? "");
export const countSoFar = (who: Entity): number => who.get(CURRENT)?.[1] ?? 0;
/** Lists the ids of the quests that a player has completed. */
export const completedBy = (who: Entity): readonly string[] => who.get(COMPLETED) ?? [];
export const pointsOf = (who: Entity): number => who.get(QUEST_POINTS) ?? 0;

/** What an author's own area promises would reach beyond it, so it pays nothing but its own things. */
const isTrusted = (world: World, { id }: Quest): boolean => !isConfined(world, areaOf(id));

export function addPoints(who: Entity, quest: Quest, points: number): void {
  if (points && isTrusted(who.world, quest)) who.world.set(who, QUEST_POINTS, pointsOf(who) + points);
}

export function beginQuest(ctx: TurnContext, who: Entity, quest: Quest): void {
  ctx.world.set(who, CURRENT, [quest.id, 0]);
  if (quest.within) startTimer(ctx, DEADLINES, String(who.id), millisecondsIn(quest.within), {});
  const limit = quest.within && says.timeLimit({ time: spellDuration(seconds(quest.within)) });
  ctx
    .as(who)
    .tell(
      [says.begun({ title: clean(quest.title) }), authored(quest.brief ?? ""), limit]
        .filter(Boolean)
        .join("\n"),
    );
  gather(ctx, who);
}

/** What is carried is counted, so that dropping a thing and taking it again gains nothing. */
export function gather(ctx: TurnContext, who: Entity): void {
  const quest = questOf(who);
  if (quest?.goal !== "find") return;
  const found = who.descendants().filter(({ blueprint }) => blueprint.path === quest.target);
  advanceQuest(ctx, who, quest, found.length);
}

export function endQuest(who: Entity): void {
  who.world.set(who, CURRENT, undefined);
  forgetUsedUp(who);
  stopTimer(who.world, DEADLINES, String(who.id));
}

/** Coins and things outlast a guest, so one who could come back under a new name and do it again gets them once. */
function rewardFor(ctx: TurnContext, who: Entity, quest: Quest): Quest["reward"] {
  const { coins, thing, ...own } = quest.reward ?? {};
  if (wasEarned(who, quest) || !(coins || thing)) return quest.reward;
  claimGrant(who, quest.id);
  if (!wentToEarlierGuest(who, quest.id)) return quest.reward;
  ctx.as(who).tell(says.prizeTaken());
  return own;
}

function payReward(ctx: TurnContext, who: Entity, quest: Quest, reward: Quest["reward"]): void {
  const { world } = ctx;
  const isPaid = isTrusted(world, quest);
  const { coins = 0, experience = 0, points = 0 } = (isPaid && reward) || {};
  const blueprint = world.blueprint(reward?.thing ?? "");
  const thing =
    blueprint && (isPaid || areaOf(blueprint.path) === areaOf(quest.id))
      ? spawn(world, blueprint, who)
      : undefined;
  // It keeps its worth, but is not scarce, or two quests could each pay what the other asks for.
  for (const each of thing ? [thing, ...thing.descendants()] : []) limitWorth(each, MAX_COINS);
  const gains = [
    points && says.points({ count: points }),
    coins && hasMoney(world) && spellCoins(coins),
    experience && hasVitals(who) && says.experience({ amount: experience }),
    thing?.name,
  ].flatMap((gain) => gain || []);
  if (gains.length) ctx.as(who).tell(says.rewarded({ gains }));
  if (thing && validate(portable, { actor: who, thing })) world.move(thing, who.outermost);
  addPoints(who, quest, points);
  if (coins && hasMoney(world)) awardCoins(who, coins);
  if (experience && hasVitals(who)) gainExperience(ctx, who, experience);
}

/**
 * Sets how much of their quest a player has done, which is one more step unless `count` is given. If that is all of
 * it, the quest is completed and its reward is paid. Pass the quest that `questOf` gives.
 */
export function advanceQuest(ctx: TurnContext, who: Entity, quest: Quest, count = countSoFar(who) + 1): void {
  const { world } = ctx;
  const needed = quest.count ?? 1;
  if (count < needed) {
    if (count > countSoFar(who))
      ctx.as(who).tell(says.advanced({ title: clean(quest.title), count, needed }));
    world.set(who, CURRENT, [quest.id, count]);
    return;
  }
  if (!completedBy(who).includes(quest.id)) world.set(who, COMPLETED, [...completedBy(who), quest.id]);
  ctx.as(who).tell(authored(quest.done ?? "") || says.completed({ title: clean(quest.title) }));
  const reward = rewardFor(ctx, who, quest);
  if (quest.repeatable && !wasEarned(who, quest)) startWait(ctx, who, quest);
  endQuest(who);
  payReward(ctx, who, quest, reward);
  ctx.emit(questCompleted, { actor: who, quest: quest.id });
  const next = questsIn(world.definitions).get(quest.next ?? "");
  const mayFollow =
    next && next !== quest && (isTrusted(world, quest) || areaOf(next.id) === areaOf(quest.id));
  if (mayFollow && (next.repeatable || !completedBy(who).includes(next.id)) && !waitFor(who, next))
    beginQuest(ctx, who, next);
}

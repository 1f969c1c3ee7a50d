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
  withCode,
} from "../../../sdk.js";
import { millisecondsIn } from "../../basics/ruleset/index.js";
import {
  carriedBy,
  conditionHolds,
  isActive,
  noDice,
  runSteps,
  type Scene,
} from "../../behaviour/rules/index.js";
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
import { type Quest, questsIn, type Reward, type Stage } from "./components.js";
import { says } from "./messages.js";
import { startWait, waitFor, wasEarned } from "./repeating.js";
import {
  COMPLETED,
  completedBy,
  countSoFar,
  deadlineKey,
  isOnQuest,
  progressIn,
  questsOf,
  setProgress,
  stageOf,
  updateProgress,
} from "./state.js";

export const MAX_QUESTS_OF_AN_AREA = 20;

export const QUEST_POINTS = savedField<number>("questPoints");
export const DEADLINES = savedTimer("quests");

/** The actor has completed the quest whose id is `quest`, and has had its reward. */
export const questCompleted = unseen<{ actor: Entity; quest: string }>("quest-completed");

export const questBegun = unseen<{ actor: Entity }>("quest-begun");

export const pointsOf = (who: Entity): number => who.get(QUEST_POINTS) ?? 0;

/** Gives a player the record that they had on another MUD. It pays nothing, and starts no clock. */
export function restoreQuests(
  who: Entity,
  record: { points: number; completed: readonly string[]; current?: readonly [quest: Quest, count: number] },
): void {
  who.world.set(who, QUEST_POINTS, record.points || undefined);
  who.world.set(who, COMPLETED, record.completed.length ? record.completed : undefined);
  const [quest, count] = record.current ?? [];
  if (quest) updateProgress(who, quest, { count });
}

/** What an author's own area promises would reach beyond it, so it pays nothing but its own things. */
const isTrusted = (world: World, { id }: Quest): boolean => !isConfined(world, areaOf(id));

export function addPoints(who: Entity, quest: Quest, points: number): void {
  if (points && isTrusted(who.world, quest)) who.world.set(who, QUEST_POINTS, pointsOf(who) + points);
}

/** One who left a quest carries on where they were, unless it has a time limit, which would then mean nothing. */
export function beginQuest(ctx: TurnContext, who: Entity, quest: Quest): void {
  const { passed = [], paid = [], usedPlenty } = progressIn(who, quest) ?? {};
  const timer = quest.within && deadlineKey(who, quest);
  const kept = timer ? { paid: [...new Set([...paid, ...passed])] } : { passed };
  setProgress(who, quest, { id: quest.id, usedPlenty, timer, ...kept });
  if (timer && quest.within) startTimer(ctx, DEADLINES, timer, millisecondsIn(quest.within), {});
  const limit = quest.within && says.timeLimit({ time: spellDuration(seconds(quest.within)) });
  ctx
    .as(who)
    .tell(
      [says.begun({ title: clean(quest.title) }), authored(quest.brief ?? ""), limit]
        .filter(Boolean)
        .join("\n"),
    );
  ctx.emit(questBegun, { actor: who });
  passStages(ctx, who, quest, true);
}

/** Ends a quest that is not completed. The stages that were passed are remembered. */
export function setAside(who: Entity, quest: Quest): void {
  const { passed, paid, usedPlenty, timer = "" } = progressIn(who, quest) ?? {};
  stopTimer(who.world, DEADLINES, timer);
  const isWorthKeeping = passed?.length || paid?.length;
  setProgress(
    who,
    quest,
    isWorthKeeping ? { id: quest.id, passed, paid, usedPlenty, isLeft: true } : undefined,
  );
}

/** Coins and things outlast a guest, so one who could come back under a new name and do it again gets them once. */
function rewardFor(ctx: TurnContext, who: Entity, grant: string, reward?: Reward): Reward | undefined {
  const { coins, thing, ...own } = reward ?? {};
  if (!(coins || thing)) return reward;
  claimGrant(who, grant);
  if (!wentToEarlierGuest(who, grant)) return reward;
  ctx.as(who).tell(says.prizeTaken());
  return own;
}

function payReward(ctx: TurnContext, who: Entity, quest: Quest, reward?: Reward): void {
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

function complete(ctx: TurnContext, who: Entity, quest: Quest): void {
  const { world } = ctx;
  if (!completedBy(who).includes(quest.id)) world.set(who, COMPLETED, [...completedBy(who), quest.id]);
  ctx.as(who).tell(authored(quest.done ?? "") || says.completed({ title: clean(quest.title) }));
  const reward = wasEarned(who, quest) ? quest.reward : rewardFor(ctx, who, quest.id, quest.reward);
  if (quest.repeatable && !wasEarned(who, quest)) startWait(ctx, who, quest);
  stopTimer(world, DEADLINES, progressIn(who, quest)?.timer ?? "");
  setProgress(who, quest, undefined);
  payReward(ctx, who, quest, reward);
  ctx.emit(questCompleted, { actor: who, quest: quest.id });
  const next = questsIn(world.definitions).get(quest.next ?? "");
  const mayFollow =
    next && next !== quest && (isTrusted(world, quest) || areaOf(next.id) === areaOf(quest.id));
  if (!mayFollow || isOnQuest(who, next) || waitFor(who, next) || hasTooMany(who, next)) return;
  if (next.repeatable || !completedBy(who).includes(next.id)) beginQuest(ctx, who, next);
}

/** The limit is for each area, so that no area can keep a player from another's quests. */
export const hasTooMany = (who: Entity, { id }: Quest): boolean =>
  questsOf(who).filter((each) => areaOf(each.id) === areaOf(id)).length >= MAX_QUESTS_OF_AN_AREA;

export const hasArrived = (who: Entity, { goal, target }: Stage, room = who.outermost): boolean =>
  goal === "reach"
    ? room.blueprint.path === target
    : goal === "meet" && [...who.outermost.occupants].some(({ blueprint }) => blueprint.path === target);

function setCount(ctx: TurnContext, who: Entity, quest: Quest, stage: Stage, count: number): void {
  const [before, needed] = [countSoFar(who, quest), stage.count ?? 1];
  if (count > before && count < needed)
    ctx.as(who).tell(says.advanced({ title: clean(quest.title), count, needed }));
  if (Math.min(count, needed) !== before)
    updateProgress(who, quest, { count: Math.min(count, needed), stage: stage.name });
}

/** What is carried is counted afresh, so that dropping a thing and taking it again gains nothing. */
function recount(ctx: TurnContext, who: Entity, quest: Quest, stage: Stage): void {
  if (stage.goal === "find" && countSoFar(who, quest) < (stage.count ?? 1))
    setCount(
      ctx,
      who,
      quest,
      stage,
      carriedBy(who).filter(({ blueprint }) => blueprint.path === stage.target).length,
    );
  // A stage may begin in the very room that it asks for.
  else if (quest.stages && !countSoFar(who, quest) && hasArrived(who, stage))
    setCount(ctx, who, quest, stage, 1);
}

/** A confined area's conditions and steps work only within it, so a stage that has any waits for the player to be there. */
function isMet(who: Entity, quest: Quest, stage: Stage, scene: Scene): boolean {
  if (stage.goal && countSoFar(who, quest) < (stage.count ?? 1)) return false;
  if (!stage.if && !stage.actions.length) return true;
  return isActive(scene) && (!stage.if || conditionHolds(stage.if, scene, noDice));
}

/** Passes each stage that is met, and then either says what comes next or completes the quest. */
function passStages(ctx: TurnContext, who: Entity, quest: Quest, isNew: boolean, isPrivate = false): void {
  let hasMoved = isNew;
  while (isOnQuest(who, quest)) {
    const stage = stageOf(who, quest);
    const scene = {
      owner: who.outermost,
      room: who.outermost,
      player: who,
      area: areaOf(quest.id),
      isPrivate,
    };
    if (stage) recount(ctx, who, quest, stage);
    if (stage && !isMet(who, quest, stage, scene)) {
      if (hasMoved && stage.task)
        ctx.as(who).tell(says.nextStage({ title: clean(quest.title), task: withCode(authored(stage.task)) }));
      return;
    }
    if (stage?.name === undefined) {
      complete(ctx, who, quest);
      return;
    }
    const { passed = [], paid = [] } = progressIn(who, quest) ?? {};
    updateProgress(who, quest, { passed: [...passed, stage.name], count: undefined, stage: undefined });
    hasMoved = true;
    if (paid.includes(stage.name)) continue;
    runSteps(ctx, stage.actions, scene);
    payReward(ctx, who, quest, rewardFor(ctx, who, `${quest.id} ${stage.name}`, stage.reward));
  }
}

/** Looks at whether a player has come further. After a command that `isPrivate`, a confined area's conditions are not tested. */
export const reviewQuest = (ctx: TurnContext, who: Entity, quest: Quest, isPrivate = false): void =>
  passStages(ctx, who, quest, false, isPrivate);

/**
 * Sets how much of its present goal a player has done in a quest, which is one more step unless `count` is given. If
 * that is all of it, the next stage begins, or the quest is completed and its reward is paid. Pass a quest that
 * `questsOf` gives.
 */
export function advanceQuest(
  ctx: TurnContext,
  who: Entity,
  quest: Quest,
  count = countSoFar(who, quest) + 1,
): void {
  const stage = isOnQuest(who, quest) ? stageOf(who, quest) : undefined;
  if (stage) setCount(ctx, who, quest, stage, count);
  reviewQuest(ctx, who, quest);
}

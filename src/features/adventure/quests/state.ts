// Each player's place in their quests. It names no stage that they have not reached, since `export` shows it to them.

import { type Entity, markOf, savedField } from "../../../sdk.js";
import { type Quest, questsIn, type Stage, stagesOf } from "./components.js";

export interface Progress {
  readonly id: string;
  /** The keys of the stages that are behind them. */
  readonly passed?: readonly string[];
  /** The keys of the stages that paid and ran their steps in an earlier try at a quest with a time limit. */
  readonly paid?: readonly string[];
  /** How much of a goal is met, and the key of the stage whose goal that is. */
  readonly count?: number;
  readonly stage?: string;
  /** Something that counted towards it can be had at will. */
  readonly usedPlenty?: boolean;
  /** The key of its deadline. */
  readonly timer?: string;
  /** It was given up or ran out of time, and is kept so that joining again does not pay for its stages again. */
  readonly isLeft?: boolean;
}

const PROGRESS = savedField<readonly Progress[]>("quests");
/** A world that was saved when a player could be on only one quest has it in these, until it next changes. */
const ONLY_QUEST = savedField<readonly [id: string, count: number]>("quest");
const ONLY_QUEST_USED_PLENTY = savedField<boolean>("questUsedPlenty");

export const COMPLETED = savedField<readonly string[]>("questsDone");

/** Lists the ids of the quests that a player has completed. */
export const completedBy = (who: Entity): readonly string[] => who.get(COMPLETED) ?? [];

function allProgress(who: Entity): readonly Progress[] {
  const [id, count] = who.get(ONLY_QUEST) ?? [];
  if (id === undefined) return who.get(PROGRESS) ?? [];
  return [{ id, count, usedPlenty: who.get(ONLY_QUEST_USED_PLENTY), timer: String(who.id) }];
}

export const progressIn = (who: Entity, { id }: Quest): Progress | undefined =>
  allProgress(who).find((each) => each.id === id);

/** Replaces a player's progress in a quest, or with nothing forgets it. */
export function setProgress(who: Entity, quest: Quest, progress: Progress | undefined): void {
  const all = allProgress(who);
  const index = all.findIndex(({ id }) => id === quest.id);
  const next = all.toSpliced(index < 0 ? all.length : index, 1, ...(progress ? [progress] : []));
  who.world.set(who, ONLY_QUEST, undefined);
  who.world.set(who, ONLY_QUEST_USED_PLENTY, undefined);
  who.world.set(who, PROGRESS, next.length ? next : undefined);
}

export const updateProgress = (who: Entity, quest: Quest, change: Partial<Progress>): void =>
  setProgress(who, quest, { ...progressIn(who, quest), ...change, id: quest.id });

/** Lists the quests that a player is on, in the order that they were first joined. */
export const questsOf = (who: Entity): Quest[] =>
  allProgress(who)
    .map(({ id, isLeft }) => (isLeft ? undefined : questsIn(who.world.definitions).get(id)))
    .filter((quest) => quest !== undefined);

/** Returns the first of the quests that a player is on, or nothing. `questsOf` lists them all. */
export const questOf = (who: Entity): Quest | undefined => questsOf(who)[0];

export function isOnQuest(who: Entity, quest: Quest): boolean {
  const progress = progressIn(who, quest);
  return progress !== undefined && !progress.isLeft;
}

/**
 * The stage after the furthest that they have passed, so that an edit which adds or removes stages sends no one back.
 * There is none if an edit has removed all that were left.
 */
export function stageOf(who: Entity, quest: Quest): Stage | undefined {
  const { passed = [] } = progressIn(who, quest) ?? {};
  const stages = stagesOf(quest);
  return stages[stages.findLastIndex(({ name = "" }) => passed.includes(name)) + 1];
}

export function countSoFar(who: Entity, quest: Quest): number {
  const { count = 0, stage } = progressIn(who, quest) ?? {};
  return stage === undefined || stage === stageOf(who, quest)?.name ? count : 0;
}

export const deadlineKey = (who: Entity, { id }: Quest): string => `${who.id} ${markOf(id)}`;

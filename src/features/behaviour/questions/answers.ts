// How far a new character has got, and what their answers do.

import { type Entity, readFlagValue, savedField, setFlag, type TurnContext } from "../../../sdk.js";
import { conditionHolds, noDice, type Rule, runSteps, type Scene } from "../rules/index.js";
import { type Choice, type Question, questionsOf } from "./components.js";

/** The answers so far, by their question's name. A character has this field only until it has entered the world. */
export const ANSWERS = savedField<readonly (readonly [name: string, answer: string])[]>("answers");

/** Whether a player has yet to enter the world for the first time. */
export const isBeingMade = (player: Entity): boolean => player.get(ANSWERS) !== undefined;

const sceneFor = (player: Entity, area: string): Scene => {
  const room = (player.parkedIn ?? player).outermost;
  return { owner: room, room, player, area };
};

const applies = (rule: Rule, scene: Scene): boolean => !rule.if || conditionHolds(rule.if, scene, noDice);

export interface Asking {
  readonly question: Question;
  /** Those that this player is offered. */
  readonly choices: readonly Choice[] | undefined;
  readonly scene: Scene;
}

/** The question that a player must answer next, if there is one. */
export function nextQuestion(player: Entity): Asking | undefined {
  const answers = player.get(ANSWERS);
  if (!answers) return undefined;
  for (const { area, question } of questionsOf(player.world)) {
    const scene = sceneFor(player, area);
    if (!answers.some(([name]) => name === question.name) && applies(question, scene))
      return { question, scene, choices: question.choices?.filter((choice) => applies(choice, scene)) };
  }
  return undefined;
}

/** The flag is set at once, so that later questions can turn on it. */
export function recordAnswer(player: Entity, { name, choices }: Question, answer: string): void {
  player.world.set(player, ANSWERS, [...(player.get(ANSWERS) ?? []), [name, answer]]);
  setFlag(player, name, choices ? readFlagValue(answer) : answer);
}

export function takeDefaults(player: Entity): void {
  for (let next = nextQuestion(player); next; next = nextQuestion(player))
    recordAnswer(player, next.question, next.question.default);
}

/** Runs the steps of each question that was answered, and of its choice. Call it once the player is in the world. */
export function applyAnswers(ctx: TurnContext, player: Entity): void {
  const answers = new Map(player.get(ANSWERS));
  ctx.world.set(player, ANSWERS, undefined);
  for (const { area, question } of questionsOf(ctx.world)) {
    if (!answers.has(question.name)) continue;
    const choice = question.choices?.find(({ key }) => key === answers.get(question.name));
    runSteps(ctx, [...(choice?.actions ?? []), ...question.actions], sceneFor(player, area));
  }
}

import { type Entity, GUEST, savedTable, type TurnContext, type World } from "../../sdk.js";
import { MATCH } from "./boards.js";
import type { GameEnd } from "./events.js";

export interface Score {
  /** The type of game. */
  readonly type: string;
  /** For games on a board that has a title of its own. */
  readonly title?: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** By the id of the character, so that a later guest of the same name starts from nothing. */
const SCORES = savedTable<readonly Score[]>("scores");

export const scoresOf = (player: Entity): readonly Score[] =>
  player.world.records.get(SCORES, String(player.id)) ?? [];

export const scorers = (world: World): Entity[] =>
  [...world.records.all(SCORES).keys()].flatMap((id) => world.entity(Number(id)) ?? []);

export function forgetGuestScores({ world }: TurnContext, { actor }: { actor: Entity }): void {
  if (actor.get(GUEST)) world.records.set(SCORES, String(actor.id), undefined);
}

/** A guest who has left is about to be dissolved. */
const keepsScore = (who: Entity): boolean => who.isPlayer && (!who.get(GUEST) || who.world.isOnline(who));

export function recordScores(
  { world }: TurnContext,
  { gameType: type, board, players, winner, draw, contested }: GameEnd,
): void {
  const title = board.get(MATCH)?.setup.title;
  for (const player of contested ? players.filter(keepsScore) : []) {
    const scores = scoresOf(player);
    const before = scores.find((score) => score.type === type && score.title === title) ?? {
      type,
      ...(title && { title }),
      won: 0,
      drawn: 0,
      lost: 0,
    };
    const column = draw ? "drawn" : player === winner ? "won" : "lost";
    const after = { ...before, [column]: before[column] + 1 };
    world.records.set(SCORES, String(player.id), [...scores.filter((score) => score !== before), after]);
  }
}

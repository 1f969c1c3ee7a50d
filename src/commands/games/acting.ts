import type { Move } from "../../games/game.js";
import { act } from "../../games/match/cycle.js";
import type { Control } from "../../games/match/match.js";
import { moveNamed } from "../../games/naming.js";
import { validate } from "../../validation/check.js";
import { canMove, canUse } from "../../validation/games.js";
import { actorAt, type Sitting, sittingAt, sittingToMoveIn } from "../../world/boards.js";
import type { Entity } from "../../world/entity.js";
import type { Outcome, Turn } from "../turn.js";
import { letBotsAnswer } from "./bots.js";
import { begin, publish } from "./publish.js";

/** Makes the move that these keys name. On an open board, that starts a game. */
export function makeMove(turn: Turn, board: Entity, keys: readonly string[]): Outcome {
  const { actor, now } = turn;
  const refused = validate(canMove, { actor, thing: board, details: keys });
  if (refused) return refused;
  const sitting = sittingToMoveIn(board, actor) as Sitting;
  const { rules, state, match: found } = sitting;
  const opening = state === "open" ? begin(turn, sitting, actor, found.seats, found.setup) : undefined;
  const match = opening?.match ?? found;
  const move = moveNamed(rules, match.position, keys) as Move;
  const progress = act(rules, match, actorAt(board, actor), move, now);
  // The first turn is over before anyone could be told that it had begun.
  const earlier = opening?.events.filter(({ type }) => type !== "turn") ?? [];
  publish(turn, sitting, { match: progress.match, events: [...earlier, ...progress.events] });
  return letBotsAnswer(turn, board);
}

export function useControl(turn: Turn, board: Entity, control: Control): Outcome {
  const { actor, now } = turn;
  const refused = validate(canUse(control), { actor, thing: board });
  if (refused) return refused;
  const sitting = sittingAt(board) as Sitting;
  publish(turn, sitting, act(sitting.rules, sitting.match, actorAt(board, actor), control, now));
  return letBotsAnswer(turn, board);
}

import { type Entity, type Outcome, type Turn, validate } from "../../sdk.js";
import { actorAt, type GameSession, gameSessionAt, sessionToMoveIn } from "./boards.js";
import { letBotsAnswer } from "./bots.js";
import { canMove, canUse } from "./checks.js";
import type { Move } from "./model/game.js";
import { act } from "./model/match/cycle.js";
import type { Control } from "./model/match/match.js";
import { moveNamed } from "./model/naming.js";
import { begin, publish } from "./publish.js";

/** Makes the move that these keys name. On an open board, that starts a game. */
export function makeMove(turn: Turn, board: Entity, keys: readonly string[]): Outcome {
  const { actor, now } = turn;
  const refused = validate(canMove, { actor, thing: board, details: keys });
  if (refused) return refused;
  const session = sessionToMoveIn(board, actor) as GameSession;
  const { rules, state, match: found } = session;
  const opening = state === "open" ? begin(turn, session, actor, found.seats, found.setup) : undefined;
  const match = opening?.match ?? found;
  const move = moveNamed(rules, match.position, keys) as Move;
  const progress = act(rules, match, actorAt(board, actor), move, now);
  // The first turn is over before anyone could be told that it had begun.
  const earlier = opening?.events.filter(({ type }) => type !== "turn") ?? [];
  publish(turn, session, { match: progress.match, events: [...earlier, ...progress.events] });
  return letBotsAnswer(turn, board);
}

export function useControl(turn: Turn, board: Entity, control: Control): Outcome {
  const { actor, now } = turn;
  const refused = validate(canUse(control), { actor, thing: board });
  if (refused) return refused;
  const session = gameSessionAt(board) as GameSession;
  publish(turn, session, act(session.rules, session.match, actorAt(board, actor), control, now));
  return letBotsAnswer(turn, board);
}

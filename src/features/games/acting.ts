import { type Entity, type Outcome, type Turn, validate } from "../../sdk.js";
import {
  type AnySession,
  actorAt,
  isTable,
  sessionAt,
  sessionToMoveIn,
  type TableSession,
} from "./boards.js";
import { letBotsAnswer } from "./bots.js";
import { canMove, canUse, isTableWord } from "./checks.js";
import type { Position } from "./model/game.js";
import { act } from "./model/match/cycle.js";
import type { Control, Progress } from "./model/match/match.js";
import { moveNamed } from "./model/naming.js";
import type { AnyMove } from "./model/referee.js";
import type { Rules } from "./model/rules.js";
import { begin, publish } from "./publish.js";
import { gather, withdraw } from "./tables/gathering.js";
import { readMove, wordsOfDetail } from "./tables/reading.js";
import { turnText } from "./wording.js";

/** After one of several seats has acted, no new turn begins to say whom the game is waiting for. */
function remindOfOthers(turn: Turn, session: AnySession, { match, events }: Progress): void {
  if (match.result || events.some(({ type }) => type === "turn")) return;
  if (session.rules.acting(match.position).some((seat) => !match.seats[seat]?.level))
    turn.tell(turnText(session, turn.actor));
}

/** Makes the move that these keys name. On an open board, that starts a game. */
export function makeMove(turn: Turn, board: Entity, keys: readonly string[]): Outcome {
  const { actor, now } = turn;
  const refused = validate(canMove, { actor, thing: board, details: keys });
  if (refused) return refused;
  const session = sessionToMoveIn(board, actor) as AnySession;
  const { rules, state, match: found } = session;
  const opening = state === "open" ? begin(turn, session, actor, found.seats, found.setup) : undefined;
  const match = opening?.match ?? found;
  const move = (
    isTable(session)
      ? readMove(session, actor, wordsOfDetail(session, actor, keys))
      : moveNamed(rules as Rules, match.position as Position, keys)
  ) as AnyMove;
  const progress = act(rules, match, actorAt(board, actor), move, now);
  // The first turn is over before anyone could be told that it had begun.
  const earlier = opening?.events.filter(({ type }) => type !== "turn") ?? [];
  publish(turn, session, { match: progress.match, events: [...earlier, ...progress.events] });
  remindOfOthers(turn, { ...session, match: progress.match }, progress);
  return letBotsAnswer(turn, board);
}

export function useControl(turn: Turn, board: Entity, control: Control): Outcome {
  const { actor, now } = turn;
  const refused = validate(canUse(control), { actor, thing: board });
  if (refused) return refused;
  const session = sessionAt(board) as AnySession;
  if (isTableWord(session, actor, control)) {
    if (session.state === "playing") return makeMove(turn, board, [control]);
    return control === "accept" ? gather(turn, session as TableSession, {}) : withdraw(turn, board, actor);
  }
  publish(turn, session, act(session.rules, session.match, actorAt(board, actor), control, now));
  return letBotsAnswer(turn, board);
}

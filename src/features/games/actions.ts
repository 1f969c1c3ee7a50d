import { defineAction, type Entity, type Turn, validate } from "../../sdk.js";
import { type AnySession, actorAt, isTable, sessionAt, sessionToMoveIn } from "./boards.js";
import { canMove, canUse, isBoard, isTableWord } from "./checks.js";
import type { Position } from "./model/game.js";
import { act } from "./model/match/cycle.js";
import type { Control, Progress } from "./model/match/match.js";
import { moveNamed } from "./model/naming.js";
import type { AnyMove } from "./model/referee.js";
import type { Rules } from "./model/rules.js";
import { begin, publish } from "./publish.js";
import { readMove, wordsOfDetail } from "./tables/reading.js";
import { turnText } from "./wording.js";

/** After one of several seats has acted, no new turn begins to say whom the game is waiting for. */
function remindOfOthers(turn: Turn, session: AnySession, { match, events }: Progress): void {
  if (match.result || events.some(({ type }) => type === "turn")) return;
  if (session.rules.acting(match.position).some((seat) => !match.seats[seat]?.level))
    turn.tell(turnText(session, turn.actor));
}

function move(turn: Turn, board: Entity, keys: readonly string[]): void {
  const { actor, now } = turn;
  const session = sessionToMoveIn(board, actor) as AnySession;
  const { rules, state, match: found } = session;
  const opening = state === "open" ? begin(turn, session, actor, found.seats, found.setup) : undefined;
  const match = opening?.match ?? found;
  const named = (
    isTable(session)
      ? readMove(session, actor, wordsOfDetail(session, actor, keys))
      : moveNamed(rules as Rules, match.position as Position, keys)
  ) as AnyMove;
  const progress = act(rules, match, actorAt(board, actor), named, now);
  // The first turn is over before anyone could be told that it had begun.
  const earlier = opening?.events.filter(({ type }) => type !== "turn") ?? [];
  publish(turn, session, { match: progress.match, events: [...earlier, ...progress.events] });
  remindOfOthers(turn, { ...session, match: progress.match }, progress);
}

/** Makes the move that the keys in `details` name, such as `["c:4"]`. On an open board, that starts a game. */
export const playMove = defineAction<{ board: Entity; details: readonly string[] }>({
  name: "play",
  roles: { board: canMove },
  perform: (turn, { board, details }) => move(turn, board, details),
});

/** Resigns, or makes or answers an offer, in the game on `board`. No area may refuse it and so keep a player there. */
export const controlGame = defineAction<{ board: Entity; control: Control }>({
  name: "control-game",
  check: (actor, { board, control }) => validate([isBoard, canUse(control)], { actor, thing: board }),
  involves: ({ board }) => ({ thing: board }),
  perform(turn, { actor, board, control }) {
    const session = sessionAt(board) as AnySession;
    // At some tables, a word such as `accept` is a move of the game itself.
    if (isTableWord(session, actor, control)) return turn.perform(playMove, { board, details: [control] });
    return publish(
      turn,
      session,
      act(session.rules, session.match, actorAt(board, actor), control, turn.now),
    );
  },
  isPrivate: true,
});

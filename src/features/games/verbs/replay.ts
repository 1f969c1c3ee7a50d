import {
  defineCommand,
  type Entity,
  MORE_MENU,
  optional,
  shown,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { type AnySession, type GameSession, isTable, sessionAt } from "../boards.js";
import { hasGame, noSuchTurn } from "../checks.js";
import { picture } from "../drawing.js";
import { says } from "../messages.js";
import { positionAfter, replayLog, turnsPlayed } from "../model/match/history.js";
import type { MatchPosition } from "../model/referee.js";
import { boardArg, withBoard } from "../nearby.js";
import { cannotReplay } from "../tables/checks.js";
import { tableText } from "../tables/drawing.js";
import { asOf, reportOfTurn } from "../wording.js";

/** A table keeps no way back past what was revealed, so its game is played again from the start. */
function positionAt({ rules, match }: AnySession, move: number): MatchPosition | undefined {
  return move < (match.settled ?? 0) ? replayLog(rules, match, move) : positionAfter(match, move);
}

const replayed = shown<{ actor: Entity; board: Entity; move: number }>(
  "replay",
  ({ board, move }, viewer) => {
    const session = sessionAt(board) as AnySession;
    const { match } = session;
    const position = positionAt(session, move);
    if (!position) return cannotReplay().message;
    const then = { ...asOf(match, match.turns[move] ?? { id: Infinity }), position };
    return [
      move === 0 ? says.replayStart() : says.replayed({ move, last: turnsPlayed(match) }),
      ...reportOfTurn(match, move - 1, isTable(session) ? viewer.who : undefined),
      ...(isTable(session)
        ? tableText({ ...session, match: then }, viewer)
        : [picture((session as GameSession).rules.board, position.cells, viewer.screenReader)]),
    ].join("\n");
  },
);

export const replay = defineCommand({
  verb: "replay",
  summary: "Show a board as it stood after any move of its game.",
  help: 'Moves are numbered as in "look board.history", and 0 is the start. The game itself is not changed.',
  group: "Games",
  menu: { under: MORE_MENU },
  args: { move: optional(wholeNumber()), board: boardArg },
  natural: ["replay move {move}", "replay {board} at|to|move {move}"],
  unix: ["replay", "replay {move}", "replay {board} {move}", "replay {board}"],
  perform: (turn, { move, board: named }) =>
    withBoard(turn.actor, named, (board) => {
      const { actor } = turn;
      const last = turnsPlayed((sessionAt(board) as AnySession).match);
      const refused =
        validate(hasGame, { actor, thing: board }) ?? ((move ?? 0) > last ? noSuchTurn(last) : undefined);
      return refused ?? turn.emit(replayed, { actor, board, move: move ?? last });
    }),
});

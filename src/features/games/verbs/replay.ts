import {
  defineCommand,
  type Entity,
  MORE_MENU,
  optional,
  shown,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { type GameSession, gameSessionAt } from "../boards.js";
import { hasGame, noSuchTurn } from "../checks.js";
import { reportOfTurn } from "../details.js";
import { picture } from "../drawing.js";
import { positionAfter, turnsPlayed } from "../model/match/history.js";
import { boardArg, withBoard } from "../nearby.js";

const replayed = shown<{ actor: Entity; board: Entity; move: number }>(
  "replay",
  ({ board, move }, viewer) => {
    const { rules, match } = gameSessionAt(board) as GameSession;
    return [
      move === 0 ? "Before the first move:" : `After move ${move} of ${turnsPlayed(match)}:`,
      ...reportOfTurn(match, move - 1),
      picture(rules.board, positionAfter(match, move).cells, viewer.screenReader),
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
      const last = turnsPlayed((gameSessionAt(board) as GameSession).match);
      const refused =
        validate(hasGame, { actor, thing: board }) ?? ((move ?? 0) > last ? noSuchTurn(last) : undefined);
      return refused ?? turn.emit(replayed, { actor, board, move: move ?? last });
    }),
});

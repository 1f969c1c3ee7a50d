import { positionAfter, turnsPlayed } from "../../../games/match/history.js";
import { validate } from "../../../validation/check.js";
import { hasGame, noSuchTurn } from "../../../validation/games.js";
import { type Sitting, sittingAt } from "../../../world/boards.js";
import type { Entity } from "../../../world/entity.js";
import { optional, wholeNumber } from "../../args.js";
import { defineCommand } from "../../command.js";
import { shown } from "../../events.js";
import { reportOfTurn } from "../details.js";
import { picture } from "../drawing.js";
import { boardArg, withBoard } from "../nearby.js";

const replayed = shown<{ actor: Entity; board: Entity; move: number }>(
  "replay",
  ({ board, move }, viewer) => {
    const { rules, match } = sittingAt(board) as Sitting;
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
  args: { move: optional(wholeNumber()), board: boardArg },
  natural: ["replay move {move}", "replay {board} at|to|move {move}"],
  unix: ["replay", "replay {move}", "replay {board} {move}", "replay {board}"],
  perform: (turn, { move, board: named }) =>
    withBoard(turn.actor, named, (board) => {
      const { actor } = turn;
      const last = turnsPlayed((sittingAt(board) as Sitting).match);
      const refused =
        validate(hasGame, { actor, thing: board }) ?? ((move ?? 0) > last ? noSuchTurn(last) : undefined);
      return refused ?? turn.emit(replayed, { actor, board, move: move ?? last });
    }),
});

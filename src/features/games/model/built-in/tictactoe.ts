import { EMPTY, holding, MARKS, withPiece } from "../board.js";
import { evaluateRuns, shortlistRuns } from "../computer/runs.js";
import { defineGame } from "../game.js";
import { says } from "./messages.js";

export const tictactoe = defineGame({
  type: "tictactoe",
  get title() {
    return says.tictactoe();
  },
  help:
    "X and O take turns to mark an empty cell: `play c:1:1`. The first to fill a row, a column or a " +
    "diagonal wins, and a full board is a draw. A large board may ask only for a run, such as five in a line.",
  sizes: { least: 3, most: 19, usual: 3 },
  run: (size) => size,
  layout: (size) => ({ width: size, height: size }),
  strategies: ["rows", "columns", "diagonals", "draw"],
  rounds: {
    marking: {
      moves: ({ cells }) => holding(cells, EMPTY).map((cell) => ({ kind: "play", cells: [cell] })),
      apply: ({ cells, side }, move) => ({ cells: withPiece(cells, move.cells[0] as number, MARKS[side]) }),
    },
  },
  evaluate: evaluateRuns,
  shortlist: shortlistRuns,
});

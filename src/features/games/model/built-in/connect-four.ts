import { EMPTY, MARKS, withPiece } from "../board.js";
import { evaluateRuns, shortlistRuns } from "../computer/runs.js";
import { defineGame } from "../game.js";
import { says } from "./messages.js";

export const connectFour = defineGame({
  type: "connect-four",
  get title() {
    return says.connectFour();
  },
  help:
    "X and O take turns to drop a disc down a column, where it falls to the lowest empty cell: " +
    "`play column:3`. The first with four in a line, across, down or aslant, wins. A full board is a draw.",
  sizes: { least: 5, most: 12, usual: 7 },
  run: () => 4,
  layout: (size) => ({ width: size, height: size - 1 }),
  strategies: ["rows", "columns", "diagonals", "draw"],
  rounds: {
    dropping: {
      moves: ({ cells }, board) =>
        board.columns.flatMap((column) => {
          const lowest = column.cells.findLast((cell) => cells[cell] === EMPTY);
          return lowest === undefined ? [] : { kind: "play", cells: [lowest], line: column.key };
        }),
      apply({ cells, side }, move, board) {
        const cell = move.cells[0] as number;
        return {
          cells: withPiece(cells, cell, MARKS[side]),
          note: says.landing({ cell: board.keyOf(cell) }),
        };
      },
    },
  },
  evaluate: evaluateRuns,
  shortlist: shortlistRuns,
});

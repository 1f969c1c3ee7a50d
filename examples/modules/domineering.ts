import type { Board, Side } from "ospec-mud";
import { addGame, defineGame, defineModule, EMPTY, holding, MARKS, withPiece } from "ospec-mud";

/** X lays dominoes down the board, and O across it. */
function otherHalf(cell: number, side: Side, board: Board): number {
  const { x = 0, y = 0 } = board.cells[cell] ?? {};
  return (side === 0 ? board.cellAt(x, y + 1) : board.cellAt(x + 1, y)) ?? -1;
}

const room = (cells: string, side: Side, board: Board): number[] =>
  holding(cells, EMPTY).filter((cell) => cells[otherHalf(cell, side, board)] === EMPTY);

const domineering = defineGame({
  type: "domineering",
  title: "Domineering",
  help: "X lays dominoes downwards and O across, from a cell: `play c:1:1`. Whoever has no room loses.",
  sizes: { least: 2, most: 10, usual: 5 },
  layout: (size) => ({ width: size, height: size }),
  rounds: {
    laying: {
      moves: ({ cells, side }, board) =>
        room(cells, side, board).map((cell) => ({ kind: "play", cells: [cell] })),
      apply({ cells, side }, { cells: [cell = 0] }, board) {
        const half = withPiece(cells, cell, MARKS[side]);
        return { cells: withPiece(half, otherHalf(cell, side, board), MARKS[side]) };
      },
    },
  },
  judge: ({ stuck, mover }) => (stuck ? { winner: mover, how: "with the last domino" } : undefined),
  evaluate: ({ cells }, board) => room(cells, 0, board).length - room(cells, 1, board).length,
});

export default defineModule({ name: "domineering", setup: (api) => addGame(api, domineering) });

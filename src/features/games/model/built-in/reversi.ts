import { type Board, type Crossing, EMPTY, holding, MARKS, other, type Side, withPiece } from "../board.js";
import { defineGame, type Move } from "../game.js";
import { says } from "./reversi-messages.js";

const CODES = MARKS.map((mark) => mark.charCodeAt(0));
const PASS: Move = { kind: "pass", cells: [], forced: true };

/** How many opposing discs lie between a place in a line and the side's next disc, one `step` at a time. */
function span(cells: string, { line, at }: Crossing, step: number, side: Side): number {
  // A strategy may add lines that are not straight, such as the four corners.
  if (line.run === undefined) return 0;
  for (let n = at + step, count = 0; n >= 0 && n < line.cells.length; n += step, count++) {
    const piece = cells.charCodeAt(line.cells[n] as number);
    if (piece !== CODES[other(side)]) return piece === CODES[side] ? count : 0;
  }
  return 0;
}

const trapped = (cells: string, cell: number, side: Side, board: Board): number[] =>
  board.checkSet(cell).reduce<number[]>((found, crossing) => {
    const { line, at } = crossing;
    const before = line.cells.slice(at - span(cells, crossing, -1, side), at);
    return found.concat(before, line.cells.slice(at + 1, at + 1 + span(cells, crossing, 1, side)));
  }, []);

const playable = (cells: string, side: Side, board: Board): number[] =>
  holding(cells, EMPTY).filter((cell) =>
    board
      .checkSet(cell)
      .some((crossing) => span(cells, crossing, -1, side) || span(cells, crossing, 1, side)),
  );

const discs = (cells: string, side: Side): number => holding(cells, MARKS[side]).length;

/** Corners can never be turned, and a disc beside an empty one gives it away. */
function worth(cells: string, cell: number, { width }: Board): number {
  const last = width - 1;
  const x = cell % width;
  const y = (cell - x) / width;
  const dx = Math.min(x, last - x);
  const dy = Math.min(y, last - y);
  if (dx + dy === 0) return 50;
  const corner = (y === dy ? 0 : last) * width + (x === dx ? 0 : last);
  if (dx <= 1 && dy <= 1 && cells[corner] === EMPTY) return dx + dy === 2 ? -20 : -8;
  return dx === 0 || dy === 0 ? 4 : 0;
}

export const reversi = defineGame({
  type: "reversi",
  get title() {
    return says.title();
  },
  help:
    "Play a disc so that it traps a straight line of your opponent's against another of yours, and the " +
    "trapped discs turn over: `play c:3:2`. `moves` lists where you can. A player with no such move " +
    "passes. When neither can move, whoever has more discs wins.",
  sizes: { least: 4, most: 12, usual: 8, step: 2 },
  layout: (size) => ({ width: size, height: size }),
  lines: (grid, run) =>
    [...grid.rows, ...grid.columns, ...grid.diagonals(3)].map((line) => ({ ...line, run })),
  start(board) {
    const middle = [board.width / 2 - 1, board.width / 2];
    const pieces = board.cells.map(({ x, y }) =>
      middle.includes(x) && middle.includes(y) ? MARKS[x === y ? 1 : 0] : EMPTY,
    );
    return { cells: pieces.join("") };
  },
  rounds: {
    turning: {
      moves({ cells, side }, board) {
        const open = playable(cells, side, board);
        if (open.length) return open.map((cell) => ({ kind: "play", cells: [cell] }));
        return playable(cells, other(side), board).length ? [PASS] : [];
      },
      apply({ cells, side }, { cells: [cell] }, board) {
        if (cell === undefined) return { cells, note: says.noMove() };
        const turned = trapped(cells, cell, side, board);
        return {
          cells: [cell, ...turned].reduce((all, each) => withPiece(all, each, MARKS[side]), cells),
          note: says.flipping({ count: turned.length }),
        };
      },
      explain: ({ cells }, [cell = 0, second], board) =>
        cells[cell] === EMPTY && second === undefined
          ? says.trapsNothing({ cell: board.keyOf(cell) })
          : undefined,
    },
  },
  judge({ position: { cells }, stuck }) {
    if (!stuck) return undefined;
    const x = discs(cells, 0);
    const o = discs(cells, 1);
    if (x === o) return { how: says.tied({ count: x }) };
    return { winner: x > o ? 0 : 1, how: says.won({ most: Math.max(x, o), least: Math.min(x, o) }) };
  },
  status: ({ cells }) => says.status({ x: discs(cells, 0), o: discs(cells, 1) }),
  evaluate({ cells }, board) {
    const standing = (side: Side): number =>
      holding(cells, MARKS[side]).reduce((sum, cell) => sum + worth(cells, cell, board), 0) +
      3 * playable(cells, side, board).length;
    return standing(0) - standing(1);
  },
  shortlist: ({ cells }, moves, board) =>
    moves.toSorted((a, b) => worth(cells, b.cells[0] ?? 0, board) - worth(cells, a.cells[0] ?? 0, board)),
});

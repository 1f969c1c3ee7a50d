import { type Board, MARKS } from "../board.js";
import type { Move, Position } from "../game.js";

const SHORTLIST = 10;
const X = MARKS[0].charCodeAt(0);
const O = MARKS[1].charCodeAt(0);
/** What a stretch is worth, by how many more marks would complete it. */
const WORTH = [4000, 4000, 300, 30, 6, 3];

/** Visits each stretch of a line that only one side has marked. Its worth is positive for X. */
function eachOpenRun(
  cells: string,
  board: Board,
  visit: (worth: number, line: readonly number[], start: number, end: number) => void,
): void {
  for (const { cells: line, run = line.length } of board.lines) {
    let xs = 0;
    let os = 0;
    for (let end = 1; end <= line.length; end++) {
      const entering = cells.charCodeAt(line[end - 1] as number);
      if (entering === X) xs++;
      else if (entering === O) os++;
      if (end < run) continue;
      if (xs > 0 !== os > 0) visit((WORTH[run - xs - os] ?? 1) * (xs ? 1 : -1), line, end - run, end);
      const leaving = cells.charCodeAt(line[end - run] as number);
      if (leaving === X) xs--;
      else if (leaving === O) os--;
    }
  }
}

/**
 * Scores a position by the runs that each side could still complete. Use it as the `evaluate` of a game that is won
 * by a run in a line.
 */
export function evaluateRuns({ cells, side }: Position, board: Board): number {
  let total = 0;
  // The side to act can build on its runs before they are blocked.
  eachOpenRun(cells, board, (worth) => {
    total += worth > 0 === (side === 0) ? worth * 1.5 : worth;
  });
  return total;
}

/**
 * Picks the moves that do most to build or block a run. Use it as the `shortlist` of a game that is won by a run in a
 * line.
 */
export function shortlistRuns({ cells }: Position, moves: readonly Move[], board: Board): Move[] {
  const { width, height } = board;
  // A slight pull to the middle decides between cells that nothing else tells apart.
  const pull = board.cells.map(
    ({ x, y }) => -(Math.abs(2 * x + 1 - width) + Math.abs(2 * y + 1 - height)) / 100,
  );
  eachOpenRun(cells, board, (worth, line, start, end) => {
    for (let n = start; n < end; n++) (pull[line[n] as number] as number) += Math.abs(worth);
  });
  const pullOf = (move: Move): number => pull[move.cells[0] as number] as number;
  return moves.toSorted((a, b) => pullOf(b) - pullOf(a)).slice(0, SHORTLIST);
}

import { type Grid, type Line, MARKS, other } from "../board.js";
import type { Strategy } from "../game.js";

/**
 * Makes a strategy by which whoever completes one of its lines wins. The keys of those lines must be `family` or
 * `family:N`.
 */
export function lineStrategy(family: string, strategy: Omit<Strategy, "judge">): Strategy {
  return {
    ...strategy,
    judge({ completed, mover }) {
      const line = completed.find(({ key }) => key.split(":")[0] === family);
      return line && { winner: mover, how: `with ${line.key}`, line };
    },
  };
}

const wonByRun = (lines: readonly Line[], run: number): Line[] => lines.map((line) => ({ ...line, run }));

export const rows = lineStrategy("row", {
  name: "rows",
  summary: "A run along a row wins.",
  priority: 40,
  lines: (grid, run) => wonByRun(grid.rows, run),
});

export const columns = lineStrategy("column", {
  name: "columns",
  summary: "A run down a column wins.",
  priority: 30,
  lines: (grid, run) => wonByRun(grid.columns, run),
});

export const diagonals = lineStrategy("diagonal", {
  name: "diagonals",
  summary: "A run along a diagonal wins.",
  priority: 20,
  lines: (grid, run) => wonByRun(grid.diagonals(run), run),
});

const cornersOf = (grid: Grid): Line =>
  grid.line("corners", ({ x, y }) => x % (grid.width - 1) === 0 && y % (grid.height - 1) === 0);

export const corners = lineStrategy("corners", {
  name: "corners",
  summary: "Holding all four corners wins.",
  priority: 10,
  lines: (grid) => [cornersOf(grid)],
});

export const misere: Strategy = {
  name: "misere",
  summary: "Whoever would have won loses instead.",
  priority: 100,
  reverses: true,
  judge(_played, rest) {
    const outcome = rest();
    if (outcome?.winner === undefined) return outcome;
    const { winner, line } = outcome;
    const how = line ? `as ${MARKS[winner]} completed ${line.key}` : "as this game is played to lose";
    return { winner: other(winner), how, line };
  },
};

export const draw: Strategy = {
  name: "draw",
  summary: "A full board is a draw.",
  priority: -100,
  judge: ({ stuck }) => (stuck ? { how: "as the board is full" } : undefined),
};

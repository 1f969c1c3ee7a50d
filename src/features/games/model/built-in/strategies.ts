import { type Grid, type Line, MARKS, other } from "../board.js";
import type { Strategy } from "../game.js";
import { says } from "./messages.js";

/**
 * Makes a strategy by which whoever completes one of its lines wins. The keys of those lines must be `family` or
 * `family:N`.
 */
export function lineStrategy(family: string, strategy: Omit<Strategy, "judge">): Strategy {
  return {
    ...strategy,
    get summary() {
      return strategy.summary;
    },
    judge({ completed, mover }) {
      const line = completed.find(({ key }) => key.split(":")[0] === family);
      return line && { winner: mover, how: says.withLine({ line: line.key, family }), line };
    },
  };
}

const wonByRun = (lines: readonly Line[], run: number): Line[] => lines.map((line) => ({ ...line, run }));

export const rows = lineStrategy("row", {
  name: "rows",
  get summary() {
    return says.rows();
  },
  priority: 40,
  lines: (grid, run) => wonByRun(grid.rows, run),
});

export const columns = lineStrategy("column", {
  name: "columns",
  get summary() {
    return says.columns();
  },
  priority: 30,
  lines: (grid, run) => wonByRun(grid.columns, run),
});

export const diagonals = lineStrategy("diagonal", {
  name: "diagonals",
  get summary() {
    return says.diagonals();
  },
  priority: 20,
  lines: (grid, run) => wonByRun(grid.diagonals(run), run),
});

const cornersOf = (grid: Grid): Line =>
  grid.line("corners", ({ x, y }) => x % (grid.width - 1) === 0 && y % (grid.height - 1) === 0);

export const corners = lineStrategy("corners", {
  name: "corners",
  get summary() {
    return says.corners();
  },
  priority: 10,
  lines: (grid) => [cornersOf(grid)],
});

export const misere: Strategy = {
  name: "misere",
  get summary() {
    return says.misere();
  },
  priority: 100,
  reverses: true,
  judge(_played, rest) {
    const outcome = rest();
    if (outcome?.winner === undefined) return outcome;
    const { winner, line } = outcome;
    const how = line ? says.completedLine({ mark: MARKS[winner], line: line.key }) : says.playedToLose();
    return { winner: other(winner), how, line };
  },
};

export const draw: Strategy = {
  name: "draw",
  get summary() {
    return says.draw();
  },
  priority: -100,
  judge: ({ stuck }) => (stuck ? { how: says.boardFull() } : undefined),
};

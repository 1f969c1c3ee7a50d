import { type Board, EMPTY, Grid, holding, MARKS, other, range, type Side, withPiece } from "../board.js";
import { defineGame, type Effect, type Move, type Position, type Round } from "../game.js";
import { says } from "./morris-messages.js";

export interface Men {
  /** Still to be placed, for each side. */
  readonly hand: readonly [number, number];
  /** Moves since a man was last placed or captured. */
  readonly quiet: number;
}

const MAX_QUIET_MOVES = 50;

/** Three squares, one within another, with a point at each corner and in the middle of each side. */
const POINTS = new Grid({ width: 7, height: 7 }).cells.filter(({ x, y }) => {
  const dx = Math.abs(x - 3);
  const dy = Math.abs(y - 3);
  return dx + dy > 0 && (dx === dy || dx * dy === 0);
});
const GRID = new Grid({ width: 7, height: 7, points: POINTS });
const MILLS = [...GRID.rows, ...GRID.columns].flatMap(({ cells }) =>
  range(cells.length / 3).map((n) => cells.slice(3 * n, 3 * n + 3) as [number, number, number]),
);
const LINKS = MILLS.flatMap(([a, b, c]) => [[a, b] as const, [b, c] as const]);
const NEIGHBOURS = POINTS.map((_, cell) =>
  LINKS.flatMap(([a, b]) => (a === cell ? [b] : b === cell ? [a] : [])),
);

const menOf = ({ cells, data }: Position<Men>, side: Side): number =>
  holding(cells, MARKS[side]).length + data.hand[side];

const millAt = (cells: string, cell: number, board: Board): string | undefined =>
  board.completed(cells, cell).find(({ key }) => key.startsWith("mill:"))?.key;

const freeNeighbours = (cells: string, cell: number): number[] =>
  NEIGHBOURS[cell]?.filter((next) => cells[next] === EMPTY) ?? [];

/** A man arrives on `cell`, and earns a capture if it closes a mill. */
function arrive(before: string, cell: number, side: Side, data: Men, board: Board): Effect<Men> {
  const cells = withPiece(before, cell, MARKS[side]);
  const mill = millAt(cells, cell, board);
  if (!mill || !cells.includes(MARKS[other(side)])) return { cells, data };
  return { cells, data, note: says.closing({ mill }), nested: { round: "capturing" } };
}

const travelling = (task: () => string, reach: (cells: string, from: number) => number[]): Round<Men> => ({
  get task() {
    return task();
  },
  moves: ({ cells, side }) =>
    holding(cells, MARKS[side]).flatMap((from) =>
      reach(cells, from).map((to): Move => ({ kind: "move", cells: [from, to] })),
    ),
  apply: ({ cells, side, data }, { cells: [from = 0, to = 0] }, board) =>
    arrive(withPiece(cells, from, EMPTY), to, side, { ...data, quiet: data.quiet + 1 }, board),
  explain({ cells, side }, [from = 0, to], board) {
    if (to === undefined) return says.nameBoth();
    if (cells[from] !== MARKS[side]) return says.noMan({ cell: board.keyOf(from) });
    if (cells[to] === EMPTY) return says.noLine({ from: board.keyOf(from), to: board.keyOf(to) });
    return undefined;
  },
});

export const morris = defineGame<Men>({
  type: "morris",
  get title() {
    return says.title();
  },
  help:
    "Each side places nine men, one a turn: `play c:0:0`. After that, a turn slides a man along a line to " +
    "the next empty point: `play c:0:0 to c:3:0`. A side with only three men flies them to any empty point. " +
    "Three men in a line are a mill, and closing one captures an opposing man, which you name with `play`. " +
    "Men in a mill are safe while any other is not. You lose with two men, or with no move. " +
    `${MAX_QUIET_MOVES} moves without a capture are a draw.`,
  layout: () => ({ width: 7, height: 7, points: POINTS, links: LINKS }),
  lines: () => MILLS.map((cells, n) => ({ key: `mill:${n}`, cells })),
  start: () => ({ data: { hand: [9, 9], quiet: 0 } }),
  round(position) {
    if (position.data.hand[position.side] > 0) return "placing";
    return menOf(position, position.side) > 3 ? "moving" : "flying";
  },
  rounds: {
    placing: {
      get task() {
        return says.placing();
      },
      moves: ({ cells }) => holding(cells, EMPTY).map((cell) => ({ kind: "play", cells: [cell] })),
      apply({ cells, side, data: { hand } }, { cells: [cell = 0] }, board) {
        const left = side === 0 ? ([hand[0] - 1, hand[1]] as const) : ([hand[0], hand[1] - 1] as const);
        return arrive(cells, cell, side, { hand: left, quiet: 0 }, board);
      },
    },
    moving: travelling(says.moving, freeNeighbours),
    flying: travelling(says.flying, (cells) => holding(cells, EMPTY)),
    capturing: {
      get task() {
        return says.capturing();
      },
      moves({ cells, side }, board) {
        const theirs = holding(cells, MARKS[other(side)]);
        const exposed = theirs.filter((cell) => !millAt(cells, cell, board));
        return (exposed.length ? exposed : theirs).map((cell) => ({
          kind: "capture",
          cells: [cell],
          forced: true,
        }));
      },
      apply: ({ cells, data }, { cells: [cell = 0] }) => ({
        cells: withPiece(cells, cell, EMPTY),
        data: { ...data, quiet: 0 },
      }),
      explain: ({ cells, side }, [cell = 0, to], board) =>
        to === undefined && cells[cell] === MARKS[other(side)]
          ? says.safe({ cell: board.keyOf(cell) })
          : says.captureFirst({ mark: MARKS[other(side)] }),
    },
  },
  judge({ position, stuck }) {
    if (position.nested) return undefined;
    const { side, data } = position;
    if (menOf(position, side) < 3) return { winner: other(side), how: says.twoMen({ mark: MARKS[side] }) };
    if (stuck) return { winner: other(side), how: says.stuck({ mark: MARKS[side] }) };
    return data.quiet >= MAX_QUIET_MOVES ? { how: says.quiet({ count: data.quiet }) } : undefined;
  },
  status: ({ data: { hand } }) =>
    hand[0] + hand[1] > 0 ? says.status({ x: hand[0], o: hand[1] }) : undefined,
  evaluate(position) {
    const { cells } = position;
    const standing = (side: Side): number =>
      holding(cells, MARKS[side]).reduce((sum, cell) => sum + freeNeighbours(cells, cell).length, 0) +
      30 * menOf(position, side);
    return standing(0) - standing(1);
  },
});

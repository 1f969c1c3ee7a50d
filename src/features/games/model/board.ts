/** 0 plays X and moves first; 1 plays O. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;
/** These are the pieces of the two sides in a board's cells: `MARKS[side]` is "X" or "O". */
export const MARKS = ["X", "O"] as const;
/** This character stands for a cell of a board that holds no piece. */
export const EMPTY = ".";

/** Returns the opponent of a side in a game for two. */
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

/** Whose piece a cell holds. A game may use `x` and `o` for a second kind of piece. */
export function ownerOf(piece: string | undefined): Side | undefined {
  return SIDES.find((side) => MARKS[side] === piece?.toUpperCase());
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell is one place on a board that can hold a piece. */
export interface Cell extends Point {
  /** `c:x:y`. */
  readonly key: string;
}

/** A named group of cells, in order. Players address it by its key: `row:0`. */
export interface Line {
  readonly key: string;
  readonly cells: readonly number[];
  /** How many neighbours with one mark complete it. All of its cells by default. */
  readonly run?: number;
}

/** A layout gives the shape of a board: a full grid, or else chosen points with links between them. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Along the rows from the top left. Every square of the grid by default. */
  readonly points?: readonly Point[];
  /** Pairs of cells, in one row or column, that are drawn joined. */
  readonly links?: readonly (readonly [number, number])[];
}

/** Cells are numbered along the rows from 0, and everything else refers to them by number. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
  readonly links: readonly (readonly [number, number])[];
  readonly rows: readonly Line[];
  readonly columns: readonly Line[];
  readonly #numbers: ReadonlyMap<string, number>;

  constructor({ width, height, points, links = [] }: Layout) {
    this.width = width;
    this.height = height;
    this.links = links;
    const squares = range(width * height).map((n) => ({ x: n % width, y: Math.floor(n / width) }));
    this.cells = (points ?? squares).map(({ x, y }) => ({ x, y, key: `c:${x}:${y}` }));
    this.#numbers = new Map(this.cells.map(({ key }, cell) => [key, cell]));
    this.rows = range(height).map((row) => this.line(`row:${row}`, ({ y }) => y === row));
    this.columns = range(width).map((column) => this.line(`column:${column}`, ({ x }) => x === column));
  }

  /** The cell that `c:x:y` or `c:N` names. */
  cellNamed(name: string): number | undefined {
    const [, first, second] = /^c:(\d{1,9})(?::(\d{1,9}))?$/.exec(name) ?? [];
    if (second !== undefined) return this.cellAt(Number(first), Number(second));
    return Number(first) < this.cells.length ? Number(first) : undefined;
  }

  cellAt(x: number, y: number): number | undefined {
    return this.#numbers.get(`c:${x}:${y}`);
  }

  keyOf(cell: number): string {
    return this.cells[cell]?.key ?? `c:${cell}`;
  }

  line(key: string, holds: (point: Point) => boolean): Line {
    return { key, cells: this.cells.flatMap((point, cell) => (holds(point) ? [cell] : [])) };
  }

  /** Those of `least` cells or more, longest first. Even numbers fall to the right, and odd ones to the left. */
  diagonals(least: number): Line[] {
    const reach = Math.max(this.width, this.height);
    const shifts = [0, ...range(reach).flatMap((n) => [n + 1, -n - 1])];
    const lengthAt = (shift: number): number => this.cells.filter(({ x, y }) => x - y === shift).length;
    return shifts
      .filter((shift) => lengthAt(shift) >= least)
      .sort((a, b) => lengthAt(b) - lengthAt(a))
      .flatMap((shift, n) => [
        this.line(`diagonal:${2 * n}`, ({ x, y }) => x - y === shift),
        this.line(`diagonal:${2 * n + 1}`, ({ x, y }) => this.width - 1 - x - y === shift),
      ]);
  }
}

/** A line through a cell, and the cell's place in it. */
export interface Crossing {
  readonly line: Line;
  readonly at: number;
}

export type LineMaker = (grid: Grid, run: number) => readonly Line[];

/** A grid with the lines that count under one set of rules. */
export class Board extends Grid {
  readonly lines: readonly Line[];
  readonly #checkSets: Crossing[][];
  readonly #named: ReadonlyMap<string, Line>;

  constructor(
    layout: Layout,
    /** How many in a line win. */
    readonly run: number,
    makers: readonly LineMaker[],
  ) {
    super(layout);
    const byKey = (lines: readonly Line[]): Map<string, Line> =>
      new Map(lines.map((line) => [line.key, line]));
    this.lines = [...byKey(makers.flatMap((make) => make(this, run))).values()];
    this.#named = byKey([...this.rows, ...this.columns, ...this.lines]);
    this.#checkSets = this.cells.map(() => []);
    for (const line of this.lines) {
      for (const [at, cell] of line.cells.entries()) this.#checkSets[cell]?.push({ line, at });
    }
  }

  /** Rows and columns can be named even where they do not count. */
  lineNamed(key: string): Line | undefined {
    return this.#named.get(key);
  }

  lineKeys(): string[] {
    return [...this.#named.keys()];
  }

  /** The lines through a cell: all that a move there can change. */
  checkSet(cell: number): readonly Crossing[] {
    return this.#checkSets[cell] ?? [];
  }

  /** The lines that the piece in `cell` completes, each cut down to the cells that do so. */
  completed(cells: string, cell: number): Line[] {
    const found: Line[] = [];
    const mark = cells[cell];
    if (mark === EMPTY) return found;
    for (const { line, at } of this.checkSet(cell)) {
      let start = at;
      let end = at + 1;
      while (start > 0 && cells[line.cells[start - 1] as number] === mark) start--;
      while (end < line.cells.length && cells[line.cells[end] as number] === mark) end++;
      if (end - start >= (line.run ?? line.cells.length)) {
        found.push({ key: line.key, cells: line.cells.slice(start, end) });
      }
    }
    return found;
  }
}

export const range = (length: number): number[] => Array.from({ length }, (_, n) => n);

/** Returns a copy of a board's cells in which one cell holds `piece`. Pass `EMPTY` to clear the cell. */
export const withPiece = (cells: string, cell: number, piece: string): string =>
  cells.slice(0, cell) + piece + cells.slice(cell + 1);

/** Lists the numbers of the cells that hold `piece`, which may be `EMPTY`. */
export function holding(cells: string, piece: string): number[] {
  const found: number[] = [];
  const code = piece.charCodeAt(0);
  for (let cell = 0; cell < cells.length; cell++) if (cells.charCodeAt(cell) === code) found.push(cell);
  return found;
}

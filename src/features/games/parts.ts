// How a board's parts lead to each other in an ospec: `row:0.cells.x`, `c:1:1.checkset.lines`.

import type { DetailPath } from "../../sdk.js";
import type { GameSession } from "./boards.js";
import { type Board, EMPTY, MARKS, ownerOf, range, SIDES } from "./model/board.js";

export const CHECK_SET = "checkset";

/** Each keeps the cells that hold such a piece. */
const FILTERS = new Map<string, (piece: string | undefined) => boolean>([
  ["empty", (piece) => piece === EMPTY],
  ...SIDES.map((side) => [MARKS[side].toLowerCase(), (piece?: string) => ownerOf(piece) === side] as const),
]);

const FAMILIES = new Map([
  ["lines", ""],
  ["rows", "row:"],
  ["columns", "column:"],
  ["diagonals", "diagonal:"],
]);

/** What can be reached from one part. */
interface Reach {
  readonly cells: readonly number[];
  readonly lines: readonly string[];
  /** It is one cell or one line, whose cells can be filtered or named without saying `cells`. */
  readonly isPart?: boolean;
}

function reachOf(board: Board, [key, inner]: DetailPath): Reach {
  if (key === undefined) return { cells: range(board.cells.length), lines: board.lineKeys() };
  const cell = board.cellNamed(key);
  if (cell === undefined) return { cells: board.lineNamed(key)?.cells ?? [], lines: [], isPart: true };
  const lines = board.checkSet(cell).map(({ line }) => line);
  const keys = lines.map((line) => line.key);
  if (!inner) return { cells: [cell], lines: keys, isPart: true };
  return { cells: [...new Set(lines.flatMap((line) => line.cells))], lines: keys, isPart: true };
}

/** The keys of the parts that `name` leads to. */
export function relatedParts(
  { rules: { board }, match }: GameSession,
  from: DetailPath,
  name: string,
): string[] {
  const { cells, lines, isPart } = reachOf(board, from);
  const family = FAMILIES.get(name);
  if (family !== undefined) return lines.filter((key) => key.startsWith(family));
  if (from[1] && lines.includes(name)) return [name];
  const isCell = from.length === 1 && board.cellNamed(from[0] ?? "") !== undefined;
  if (name === "cells") return isCell ? [] : cells.map((cell) => board.keyOf(cell));
  if (!isPart) return [];
  const filter = FILTERS.get(name);
  const named = board.cellNamed(name);
  return cells
    .filter((cell) => (filter ? filter(match.position.cells[cell]) : cell === named))
    .map((cell) => board.keyOf(cell));
}

/** The names that lead somewhere from a part just now. */
export function relationsOf(session: GameSession, from: DetailPath): string[] {
  const { board } = session.rules;
  const own = board.lineNamed(from[0] ?? "")?.cells.map((cell) => board.keyOf(cell)) ?? [];
  const names = ["cells", ...FAMILIES.keys(), ...FILTERS.keys()];
  return [...names.filter((name) => relatedParts(session, from, name).length), ...own];
}

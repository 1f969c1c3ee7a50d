import { type Markup, styled, verbatim } from "../../sdk.js";
import { says } from "./messages.js";
import { type Board, EMPTY, type Line, ownerOf, range } from "./model/board.js";

/** Wider boards are drawn without rules between the cells, to fit a terminal. */
const WIDEST_RULED = 5;
const MARGIN = 4;

export function styledPiece(piece: string): Markup {
  const side = ownerOf(piece);
  return side === undefined ? piece : styled(side === 0 ? "first" : "second", piece);
}

/** Lays the cells and the lines between them on a sheet of characters. */
function sheetOf(board: Board, cells: string, across: number, down: number, ruled: boolean): Markup[][] {
  const blank = (row: number, column: number): string => {
    if (!ruled) return " ";
    if (column % across === 3) return row % down ? "+" : "|";
    return row % down ? "-" : " ";
  };
  const columns = range((board.width - 1) * across + 3);
  const sheet = range((board.height - 1) * down + 1).map((row) =>
    columns.map((column) => blank(row, column)),
  );
  const locations = board.cells.map(({ x, y }) => [y * down, x * across + 1] as const);
  const write = (row: number, column: number, text: Markup): void => void sheet[row]?.splice(column, 1, text);
  for (const link of board.links) {
    const [[top, left] = [0, 0], [bottom, right] = [0, 0]] = link
      .toSorted((a, b) => a - b)
      .map((cell) => locations[cell]);
    if (left === right) for (let row = top; row < bottom; row++) write(row, left, "|");
    if (top === bottom) for (let column = left; column < right; column++) write(top, column, "-");
  }
  for (const [cell, [row, column]] of locations.entries()) {
    // A dot would be lost among the lines.
    write(row, column, cells[cell] === EMPTY && board.links.length ? "+" : styledPiece(cells.charAt(cell)));
  }
  return sheet;
}

/** The board with its coordinates along the top and down the left. */
function drawn(board: Board, cells: string): Markup {
  const linked = board.links.length > 0;
  const ruled = !linked && board.width <= WIDEST_RULED;
  const [across, down] = linked || ruled ? [4, 2] : [3, 1];
  const heading = range(board.width).map((x) => String(x).padStart(2).padEnd(across));
  const rows = sheetOf(board, cells, across, down, ruled).map((characters, row) => {
    const label = row % down ? "" : String(row / down).padStart(2);
    return label.padEnd(MARGIN) + characters.join("");
  });
  return verbatim([" ".repeat(MARGIN) + heading.join(""), ...rows].map((row) => row.trimEnd()).join("\n"));
}

const contentOf = (cells: string, cell: number): Markup =>
  cells[cell] === EMPTY ? says.empty() : styledPiece(cells.charAt(cell));

/** "row:1 holds c:0:1 empty, c:1:1 X, c:2:1 empty." */
export const spelledOut = (board: Board, cells: string, line: Line): Markup =>
  says.line({
    line: line.key,
    cells: line.cells.map((cell) => `${board.keyOf(cell)} ${contentOf(cells, cell)}`).join(", "),
  });

/** A row as a sentence. Only a short row names its empty cells, as a long one would take a minute to hear. */
function rowAloud(board: Board, cells: string, row: Line): Markup {
  const number = row.key.slice(row.key.indexOf(":") + 1);
  const taken = row.cells.filter((cell) => cells[cell] !== EMPTY);
  const short = row.cells.length <= WIDEST_RULED || board.links.length > 0;
  const said = (short ? row.cells : taken).map((cell) => `${board.keyOf(cell)} ${contentOf(cells, cell)}`);
  if (short) return says.rowAloud({ number, cells: said.join(", ") });
  return says.longRowAloud({ number, cells: said, hasEmpty: taken.length < row.cells.length });
}

export function picture(board: Board, cells: string, screenReader: boolean): Markup {
  if (!screenReader) return drawn(board, cells);
  return board.rows.map((row) => rowAloud(board, cells, row)).join("\n");
}

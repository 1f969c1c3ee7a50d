import { EMPTY, type Grid } from "./board.js";
import type { Move, Position } from "./game.js";
import type { Rules } from "./rules.js";

/** The move that a player means by these keys: of its cells, of its line, or its kind if it has neither. */
export function moveNamed(rules: Rules, position: Position, keys: readonly string[]): Move | undefined {
  const { board } = rules;
  const moves = rules.moves(position);
  const name = keys.join(" to ");
  const named = moves.find((move) => rules.nameOf(move) === name);
  const cell = board.cellNamed(name);
  if (named || cell === undefined || position.cells[cell] !== EMPTY) return named;
  // Any empty cell of a column will do for dropping a disc down it.
  return moves.find(({ line }) => line !== undefined && board.lineNamed(line)?.cells.includes(cell));
}

const PLACE =
  /^(?:(?:(top|upper)|(bottom|lower)|middle|cent(?:re|er))(?:[ -]|$))?(?:(left)|(right)|middle|cent(?:re|er))?(?: ?corner)?$/;

/** The key for `top right` or `centre`. A side of even length has no middle. */
function placeNamed({ width, height }: Grid, words: string, byColumn: boolean): string | undefined {
  const [said, top, bottom, left, right] = PLACE.exec(words) ?? [];
  if (!said || (said.endsWith("corner") && !((top ?? bottom) && (left ?? right)))) return undefined;
  const along = (length: number, start?: string, end?: string): number =>
    start ? 0 : (length - 1) / (end ? 1 : 2);
  const x = along(width, left, right);
  const y = along(height, top, bottom);
  if (!Number.isInteger(x)) return undefined;
  if (byColumn && !top && !bottom) return `column:${x}`;
  return Number.isInteger(y) ? `c:${x}:${y}` : undefined;
}

/** The key for `a3`: a letter is a column and a number a row, from `a1` at the top left. */
function squareNamed(board: Grid, text: string, byColumn: boolean): string | undefined {
  const [, letter, row] = /^([a-z]) ?(\d{1,2})?$/.exec(text) ?? [];
  if (letter === undefined) return undefined;
  const x = letter.charCodeAt(0) - "a".charCodeAt(0);
  if (row === undefined) return byColumn && x < board.width ? `column:${x}` : undefined;
  const key = `c:${x}:${Number(row) - 1}`;
  // `c 3`, and a `c7` that is no square, count along the rows as `c:7` does.
  return letter === "c" && (text.includes(" ") || board.cellNamed(key) === undefined) ? undefined : key;
}

/** The key that `4`, `1 1`, `c:1,1`, `b2` or `centre` is short for. It may be off the board. */
export function longhand(rules: Rules, position: Position, words: string): string | undefined {
  const text = words.trim().toLowerCase();
  const usual = rules.moves(position)[0]?.line?.split(":")[0] ?? "c";
  const square = squareNamed(rules.board, text, usual === "column");
  if (square) return square;
  const [, family, first, second] = /^(?:([a-z]+)[: ]?)?(-?\d+)(?:[:, ] ?(-?\d+))?$/.exec(text) ?? [];
  if (first === undefined) return placeNamed(rules.board, text, usual === "column");
  const given = family?.replace(/^cell$/, "c").replace(/^col$/, "column");
  if (second !== undefined) return (given ?? "c") === "c" ? `c:${first}:${second}` : undefined;
  const known = ["c", ...rules.board.lineKeys().map((key) => key.split(":")[0])];
  return known.includes(given ?? usual) ? `${given ?? usual}:${first}` : undefined;
}

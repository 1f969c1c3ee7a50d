import { EMPTY } from "./board.js";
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

/** The key that `4`, `1 1` or `c:1,1` is short for. It may be off the board. */
export function longhand(rules: Rules, position: Position, words: string): string | undefined {
  const [, family, first, second] =
    /^(?:([a-z]+)[: ]?)?(-?\d+)(?:[:, ] ?(-?\d+))?$/i.exec(words.trim()) ?? [];
  if (first === undefined) return undefined;
  const given = family?.toLowerCase().replace(/^cell$/, "c");
  if (second !== undefined) return (given ?? "c") === "c" ? `c:${first}:${second}` : undefined;
  const usual = rules.moves(position)[0]?.line?.split(":")[0] ?? "c";
  const known = ["c", ...rules.board.lineKeys().map((key) => key.split(":")[0])];
  return known.includes(given ?? usual) ? `${given ?? usual}:${first}` : undefined;
}

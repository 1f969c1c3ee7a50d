// What a match asks of a game's rules. `Rules` answers for a board of cells, and `TableRules` for any other game.
import type { Line } from "./board.js";
import type { Move, Position } from "./game.js";
import type { TableGame, TableMove } from "./table/game.js";

/** A place in a game, from 0. Players read it from 1. */
export type Seat = number;

/** A `Position` with any number of seats. A table game has no cells, and keeps its state in `data`. */
export interface MatchPosition<S extends Seat = Seat> extends Omit<Position, "side" | "nested"> {
  /** The first of the seats that are acting. */
  readonly side: S;
  readonly nested?: { readonly round: string; readonly within: S };
  /** How many times chance has been used. */
  readonly rolls?: number;
}

export type AnyMove = Move | TableMove;

export interface Verdict<S extends Seat = Seat> {
  /** The seat that came first, if one did so alone. */
  readonly winner?: S;
  /** Of a table game: each seat's place, from 1. */
  readonly ranks?: readonly number[];
  readonly teams?: readonly string[];
  /** Follows "Ann wins" or "The game is a draw": "with row:0". */
  readonly how: string;
  readonly line?: Line;
}

/** What the log keeps of a move, besides who made it and when. */
export interface MoveRecord {
  /** What everyone reads that it names: `c:1:1`, "three cards". */
  readonly what?: string;
  readonly note?: string;
  /** What everyone reads after it. Seats are written by `mention`. */
  readonly reports?: readonly string[];
  /** Of a table game: the move's key, from which it is replayed. It may be secret. */
  readonly move?: string;
  /** What the mover reads in place of `what`. */
  readonly secret?: string;
  /** By seat, what it alone reads after the move. */
  readonly told?: readonly (string | null)[];
}

/** Where a move leads. */
export interface Ruling {
  readonly position: MatchPosition;
  readonly outcome?: Verdict;
  readonly record?: MoveRecord;
  /** Someone has learnt something, so nothing up to here can be taken back. */
  readonly reveals?: boolean;
}

export interface Referee {
  readonly game: Pick<TableGame, "type" | "title" | "help" | "teams">;
  opening(seats: number, seed: string): MatchPosition;
  /** The seats that the game is waiting for. */
  acting(position: MatchPosition): readonly Seat[];
  /** A seat that is not acting may have moves too, which it need not make. */
  movesOf(position: MatchPosition, seat: Seat): readonly AnyMove[];
  /** `move` must be one of `movesOf(position, seat)`. */
  rule(position: MatchPosition, move: AnyMove, seat: Seat, seed: string): Ruling;
  /** For a seat that has run out of time: the move to make for it, or else the turn passed without one. */
  late(position: MatchPosition, seat: Seat): AnyMove | Ruling;
  /** Whether a seat has no more to do in the game. */
  isOut?(position: MatchPosition, seat: Seat): boolean;
  /** Tells a move from the others of its seat. */
  keyOf(move: AnyMove): string;
  /** What a player types after `play` to make the move. */
  nameOf(move: AnyMove): string;
  roundName(position: MatchPosition): string;
}

import type { Board, Layout, Line, LineMaker, Side } from "./board.js";

/** All that the rules need to know, as plain JSON. */
export interface Position<Data = unknown> {
  /** One character for each cell: `.`, `X` or `O`. */
  readonly cells: string;
  /** Who acts now. */
  readonly side: Side;
  /** How many turns have been completed. */
  readonly turn: number;
  /** During a nested turn: its round, and whose turn holds it. */
  readonly nested?: { readonly round: string; readonly within: Side };
  /** Whatever else the game keeps, such as pieces in hand. */
  readonly data: Data;
}

/** A move is one thing that a side can do in a board game, with the numbers of the cells that it uses. */
export interface Move {
  /** A verb for the report: `play`, `move`, `capture`, `pass`. */
  readonly kind: string;
  /** What a player names to make it: usually one cell, or where from and where to. */
  readonly cells: readonly number[];
  /** A line that names it instead, as a column names a drop. */
  readonly line?: string;
  /** A lone forced move is made at once. If there are several, the player is asked which. */
  readonly forced?: boolean;
}

/** What a move does. The turn ends unless it says `again` or `nested`. */
export interface Effect<Data = unknown> {
  readonly cells: string;
  readonly data?: Data;
  /** Ends the move's line in the report: "closing a mill". */
  readonly note?: string;
  /** The same side moves again, within this turn. */
  readonly again?: boolean;
  /** Opens a turn within this one, for the mover by default. */
  readonly nested?: { readonly round: string; readonly side?: Side };
}

/** One phase of a game. Its functions are pure. */
export interface Round<Data = unknown> {
  /** What the player to act is asked to do: "capture a man". */
  readonly task?: string;
  moves(position: Position<Data>, board: Board): readonly Move[];
  apply(position: Position<Data>, move: Move, board: Board): Effect<Data>;
  /** Why these cells name no move, as a sentence, where the engine's own reason would not help. */
  explain?(position: Position<Data>, cells: readonly number[], board: Board): string | undefined;
}

/** An outcome says how a board game ended. A draw has no `winner`. */
export interface Outcome {
  /** Absent for a draw. */
  readonly winner?: Side;
  /** Follows "Ann wins" or "The game is a draw": "with row:0". */
  readonly how: string;
  /** The line that decided it. */
  readonly line?: Line;
}

/** A move that has just been made. */
export interface Played<Data = unknown> {
  readonly position: Position<Data>;
  readonly mover: Side;
  /** What it completed, of the check set of its last cell. */
  readonly completed: readonly Line[];
  /** The side to act has no move. */
  readonly stuck: boolean;
  readonly board: Board;
}

/** One way for a game to end. Strategies are asked in order of priority, and the first outcome stands. */
export interface Strategy {
  readonly name: string;
  /** One sentence for players. */
  readonly summary: string;
  /** Higher goes first. A game's own `judge` has priority 0. */
  readonly priority: number;
  /** The types of game in which it is in force without an area file adding it. */
  readonly addsTo?: readonly string[];
  /** The strategies that it puts out of force. */
  readonly removes?: readonly string[];
  /** It makes good positions bad, which the computer needs to know. */
  readonly reverses?: boolean;
  /** What it adds to the board's lines, and so to the check sets. */
  readonly lines?: LineMaker;
  /** `rest` gives the verdict of the strategies after it. */
  judge(played: Played, rest: () => Outcome | undefined): Outcome | undefined;
}

/** Decides who starts and who is next. */
export interface TurnOrder {
  readonly name: string;
  /**
   * Which of two players takes X and starts: 0 for the one who asked for the game, 1 for the other.
   * In a rematch, `last` speaks of them in the same way. `chance` is from 0 up to 1.
   */
  first(last: { readonly starter: Side; readonly winner?: Side } | undefined, chance: number): Side;
  /** Who follows `side`, once `turn` turns have been completed. */
  next(side: Side, turn: number): Side;
}

/** These are the rules of a game for two on a board of cells, as pure functions. Make one with `defineGame`. */
export interface Game<Data = unknown> {
  /** What an area file gives as `game.type`, and its help topic. */
  readonly type: string;
  readonly title: string;
  /** The rules, for players. Backticks mark what they can type. */
  readonly help: string;
  /** The sizes that an area file may give. A game without them has one board. */
  readonly sizes?: {
    readonly least: number;
    readonly most: number;
    readonly usual: number;
    readonly step?: number;
  };
  /** How many in a line win, unless an area file says. A game without this takes no `run`. */
  run?(size: number): number;
  layout(size: number): Layout;
  /** Lines that its own rules use. */
  readonly lines?: LineMaker;
  readonly strategies?: readonly string[];
  /** The name of its turn order; `rotate` by default. */
  readonly order?: string;
  /** The board is empty by default. */
  start?(board: Board): { readonly cells?: string; readonly data?: Data };
  readonly rounds: Readonly<Record<string, Round<Data>>>;
  /** The name of the current round; the first of `rounds` by default. */
  round?(position: Position<Data>): string;
  judge?(played: Played<Data>): Outcome | undefined;
  /** A sentence to show under the board. */
  status?(position: Position<Data>): string | undefined;
  /** For the computer: how much better X stands than O, within a million either way. */
  evaluate?(position: Position<Data>, board: Board): number;
  /** For the computer: the moves worth searching, best first. */
  shortlist?(position: Position<Data>, moves: readonly Move[], board: Board): readonly Move[];
}

/** Declares a game for two on a board of cells, and gives its functions their types. Add it with `addGame`. */
export const defineGame = <Data = undefined>(game: Game<Data>): Game<Data> => game;
/** Declares a way of winning a board game. Add it with `api.add(STRATEGIES, strategy)`. */
export const defineStrategy = (strategy: Strategy): Strategy => strategy;

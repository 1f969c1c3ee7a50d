import type { Seat } from "../referee.js";
import type { Chance } from "./chance.js";

export const MAX_SEATS = 8;

/** The whole truth, as plain JSON. Only `start`, `apply` and `guess` ever hold one. */
export interface TableState<Open = unknown, Secret = unknown, Stock = unknown> {
  /** What everyone knows. */
  readonly open: Open;
  /** By seat, what it alone knows. */
  readonly secrets?: readonly Secret[];
  /** What no one knows, such as the order of a deck. */
  readonly stock?: Stock;
}

/** All that one seat knows. An onlooker has no seat and no secret. */
export interface TableView<Open = unknown, Secret = unknown> {
  readonly open: Open;
  readonly seat?: Seat;
  readonly secret?: Secret;
}

/** This is all that one seat knows of a table game, its own secret included. */
export interface SeatView<Open = unknown, Secret = unknown> extends TableView<Open, Secret> {
  readonly seat: Seat;
  readonly secret: Secret;
}

/** It is typed as its kind and then its arguments: `bid 3 fours`. */
export interface TableMove {
  /** A verb for the report. */
  readonly kind: string;
  /** Numbers, or single words in lower case. */
  readonly args?: readonly (string | number)[];
  /** The key of the zone whose items the arguments are. They may then be named in any order. */
  readonly from?: string;
  /** Makes the move secret: others read this in place of its arguments. */
  readonly disguise?: string;
  /** A lone forced move is made at once. */
  readonly forced?: boolean;
}

/** What a move does. The parts of the state that it leaves out stay as they were. */
export interface TableEffect<Open = unknown, Secret = unknown, Stock = unknown>
  extends Partial<TableState<Open, Secret, Stock>> {
  /** Ends the move's line in the report. */
  readonly note?: string;
  /** Sentences that everyone reads next. See `mention`. */
  readonly reports?: readonly string[];
  /** By seat, a sentence that it alone reads. */
  readonly told?: readonly (string | undefined)[];
  /** It shows a secret without changing any. One that changes a secret or uses chance need not say so. */
  readonly reveals?: boolean;
}

/** What a player typed, once it has been through the game's `read`. */
export interface TypedMove {
  /** Absent unless the first word is one of the game's `verbs`. */
  readonly kind?: string;
  readonly args: readonly string[];
}

/** One phase of a game. Its functions are pure. */
export interface TableRound<Open = unknown, Secret = unknown, Stock = unknown> {
  /** Ends "It is your turn to…". */
  readonly task?: string;
  /** The seats that the game waits for. They may move in any order. */
  acting(open: Open): readonly Seat[];
  /** What an acting seat may do: at least one move. */
  moves(view: SeatView<Open, Secret>): readonly TableMove[];
  /** What a seat that is not acting may do, out of turn. */
  interruptions?(view: SeatView<Open, Secret>): readonly TableMove[];
  apply(
    state: Required<TableState<Open, Secret, Stock>>,
    move: TableMove,
    seat: Seat,
    chance: Chance,
  ): TableEffect<Open, Secret, Stock>;
  /** Why what was typed is no move, as a sentence. */
  explain?(view: SeatView<Open, Secret>, typed: TypedMove): string | undefined;
  /** A fair move, found quickly. The computer imagines everyone playing these. A random move by default. */
  advise?(view: SeatView<Open, Secret>, chance: Chance): TableMove;
  /** For the computer: the moves worth searching. */
  shortlist?(view: SeatView<Open, Secret>, moves: readonly TableMove[]): readonly TableMove[];
}

/** A card, a die or a counter. */
export interface ZoneItem {
  /** One word, by which moves name it. */
  readonly key: string;
  /** In words: "queen of spades". */
  readonly name: string;
  /** A few characters to draw on it. Its value or its key by default. */
  readonly face?: string;
  /** A die's pips, or a counter's amount. */
  readonly value?: number;
  readonly colour?: "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";
  readonly note?: string;
}

/** A zone is a group of cards, dice or counters that a table shows, such as a hand or a trick. */
export interface Zone {
  /** One word. It is the detail `table.KEY`, or `table.seat:N.KEY` if a seat owns it. */
  readonly key: string;
  /** Its key by default. */
  readonly name?: string;
  readonly kind: "cards" | "dice" | "counters";
  readonly seat?: Seat;
  readonly items: readonly ZoneItem[];
  /** How many more there are, face down. */
  readonly hidden?: number;
  /** It is shown to whoever looks, but not at each turn. */
  readonly minor?: boolean;
}

/** A ranking says how a table game ended, with a place for each seat. */
export interface Ranking {
  /** Each seat's place, from 1. Seats that tie, and partners, share one. A lone player has 1 to win and 2 to lose. */
  readonly ranks: readonly number[];
  /** Follows "Ann wins": "with 42 points". */
  readonly how: string;
}

/** A game for one to eight seats, which may have chance and secrets. */
export interface TableGame<Open = unknown, Secret = unknown, Stock = unknown> {
  /** What an area file gives as `game.type`, and its help topic. */
  readonly type: string;
  readonly title: string;
  /** The rules, for players. Backticks mark what they can type. */
  readonly help: string;
  /** The computer fills a table up to `usual`, which is `least` by default. */
  readonly seats: { readonly least: number; readonly most: number; readonly usual?: number };
  /** The kinds of its moves. A player may leave `play` off a line that starts with one. */
  readonly verbs: readonly string[];
  /** The name of each seat's team. */
  teams?(seats: number): readonly string[];
  start(seats: number, chance: Chance): TableState<Open, Secret, Stock>;
  readonly rounds: Readonly<Record<string, TableRound<Open, Secret, Stock>>>;
  /** The name of the current round; the first of `rounds` by default. */
  round?(open: Open): string;
  /** Asked after every move. */
  judge(open: Open): Ranking | undefined;
  /** Whether a seat has no more to do in this game, so that its player may leave. */
  isOut?(open: Open, seat: Seat): boolean;
  zones(view: TableView<Open, Secret>): readonly Zone[];
  /** A sentence to show under the zones. */
  status?(view: TableView<Open, Secret>): string | undefined;
  /** Rewrites what a player typed, in lower case, towards the arguments of moves. */
  read?(words: string): string;
  /** A move's arguments in words. They are joined by spaces by default. */
  spell?(move: TableMove): string;
  /** For the computer, in a game with secrets or a stock: a random state that the seat would see as `view`. */
  guess?(view: SeatView<Open, Secret>, chance: Chance): TableState<Open, Secret, Stock>;
  /** For the computer: how well a seat stands. With it, a search need not reach the end. */
  evaluate?(open: Open, seat: Seat): number;
  /** With `evaluate`: a search stops once chance has been used this many times. Once, by default. */
  readonly horizon?: number;
}

/**
 * Declares a game of cards, dice or counters for one to eight players, and gives its functions their types. Add it
 * with `addGame`.
 */
export const defineTableGame = <Open, Secret = undefined, Stock = undefined>(
  game: TableGame<Open, Secret, Stock>,
): TableGame<Open, Secret, Stock> => game;

/**
 * Stands for a seat's player in a game's text, which that player reads as "you". Write a verb after it both ways, as
 * in `${mentionSeat(1)} {win|wins}.`
 */
export const mention = (seat: Seat): string => `{${seat}}`;

/** Turns each seat's score into its place, where the highest score has place 1. Equal scores share a place. */
export const rankByScore = (scores: readonly number[]): number[] =>
  scores.map((score) => 1 + scores.filter((other) => other > score).length);

/** Makes an item for a table's zone that shows a named number, such as a score or a stake. */
export const counter = (key: string, value: number, name = key): ZoneItem => ({ key, name, value });

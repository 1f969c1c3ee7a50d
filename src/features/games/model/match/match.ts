import { range, type Side } from "../board.js";
import { says } from "../messages.js";
import type { MatchPosition, MoveRecord, Seat, Verdict } from "../referee.js";
import type { Setup } from "../setup.js";

/** Whoever holds a seat. The id means nothing here, except that it tells one player from another. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** Set for a seat that the computer plays. */
  readonly level?: string;
  /** The seat is kept for them, and they take it by accepting or by moving. */
  readonly invited?: true;
  /** Whom the computer took the seat over from, and the id of the action that said so. */
  readonly replaced?: { readonly player: Player; readonly until: number; readonly wasOut?: boolean };
}

/** One line of the report. Times are milliseconds since 1970. */
export interface Action<S extends Seat = Seat> extends MoveRecord {
  readonly id: number;
  readonly at: number;
  /** A move's own kind, `timeout`, `replace`, or one of `CONTROLS`. */
  readonly kind: string;
  /** Absent for someone who holds no seat. */
  readonly side?: S;
  /** Who it was, where the side does not say. */
  readonly by?: string;
  /** The engine did it, as there was no choice. */
  readonly automatic?: true;
}

export interface GameTurn<S extends Seat = Seat> {
  readonly id: number;
  readonly at: number;
  readonly side: S;
  readonly actions: readonly Action<S>[];
  /** In order. The last is the one in progress, if any is. */
  readonly nested?: readonly GameTurn<S>[];
}

/** The way from one position to another: all of the other but the cells that are the same. */
export interface Patch<S extends Seat = Seat> extends Omit<MatchPosition<S>, "cells"> {
  readonly changed: readonly number[];
  /** What those cells hold there. */
  readonly pieces: string;
}

export interface OuterTurn<S extends Seat = Seat> extends GameTurn<S> {
  /** From where the turn has got to, back to where it began. Absent until something is played in it, and once it is settled. */
  readonly back?: Patch<S>;
}

/** Turns that were taken back together. */
export interface Undone<S extends Seat = Seat> {
  readonly turns: readonly OuterTurn<S>[];
  readonly forward: Patch<S>;
}

export interface Offer<S extends Seat = Seat> {
  readonly kind: "undo" | "draw";
  readonly from: S;
  /** Those who have yet to agree. Everyone else by default. */
  readonly awaited?: readonly Seat[];
}

export interface Result<S extends Seat = Seat> extends Verdict<S> {
  readonly at: number;
  /** `abandoned` is a game that had no opponent or no move, which nobody wins. */
  readonly cause: "rules" | "agreement" | "resignation" | "timeout" | "absence" | "abandoned";
}

/** One game from start to finish, as plain JSON that is replaced and never changed in place. */
export interface Match<S extends Seat = Seat> {
  readonly id: number;
  readonly at: number;
  /** As it stood when the game began, so that editing a board disturbs no game on it. */
  readonly setup: Setup;
  /** An empty seat goes to the next one who moves. */
  readonly seats: readonly (Player | null)[];
  /** Of a table game: the secret that all its chance follows from. */
  readonly seed?: string;
  /** How many turns can no longer be taken back, as the last of them revealed something. */
  readonly settled?: number;
  readonly position: MatchPosition<S>;
  /** The last is the one in progress. */
  readonly turns: readonly OuterTurn<S>[];
  /** What `redo` would bring back, latest last. */
  readonly undone: readonly Undone<S>[];
  /** How many times moves have been taken back. */
  readonly undos: number;
  /** The last id given to a turn or an action. */
  readonly lastId: number;
  readonly offer?: Offer<S>;
  readonly result?: Result<S>;
}

/** A match on a board of cells, which has two sides. */
export interface BoardMatch extends Match<Side> {
  readonly seats: readonly [Player | null, Player | null];
}

/** What the engine adds to every game's moves. */
export const CONTROLS = ["undo", "force-undo", "redo", "draw", "accept", "decline", "resign"] as const;
export type Control = (typeof CONTROLS)[number];

export type MatchEvent =
  | { readonly type: "started" }
  | { readonly type: "seated" | "turn"; readonly side: Seat }
  | { readonly type: "moved"; readonly action: Action; readonly cells: readonly number[] }
  | { readonly type: "undone" | "redone"; readonly action: Action; readonly moves: readonly Action[] }
  | { readonly type: "offered" | "accepted" | "declined" | "timed-out" | "replaced"; readonly action: Action }
  | { readonly type: "ended"; readonly result: Result };

/** A match after something was done, and what happened on the way. */
export interface Progress {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

const COMPUTER_ID = "computer";

/** Where there can be several, each is known by its seat. */
export const computerAt = (level: string, seat?: Seat): Player =>
  seat === undefined
    ? { id: COMPUTER_ID, name: says.computer(), level }
    : { id: `${COMPUTER_ID}:${seat}`, name: says.numberedComputer({ number: seat + 1 }), level };

export const isComputer = (player: Player | null | undefined): boolean =>
  player?.id.startsWith(COMPUTER_ID) ?? false;

export const isTableMatch = (match: Match): boolean => match.seed !== undefined;

export const seatsOf = (match: Match): Seat[] => range(match.seats.length);

/** The seats whose answers an offer is waiting for. */
export const awaitedBy = (match: Match): readonly Seat[] =>
  match.offer ? (match.offer.awaited ?? seatsOf(match).filter((seat) => seat !== match.offer?.from)) : [];

/** Each seat's place in a finished game, from 1. */
export const ranksOf = (match: Match, { ranks, winner }: Result): readonly number[] =>
  ranks ?? seatsOf(match).map((seat) => (winner === undefined || winner === seat ? 1 : 2));

/** Whether every seat came level. Partners who finish together have won or lost together. */
export function isDrawn(match: Match, result: Result): boolean {
  const sides = new Set<string | Seat>(result.teams ?? seatsOf(match));
  return result.cause !== "abandoned" && sides.size > 1 && new Set(ranksOf(match, result)).size === 1;
}

export const sidesOf = (match: Match, id: string): Seat[] =>
  seatsOf(match).filter((side) => match.seats[side]?.id === id);

/** The side that a player speaks for. For someone in both seats, that is the side to act. */
export const sideOf = (match: Match, id: string): Seat | undefined =>
  match.seats[match.position.side]?.id === id ? match.position.side : sidesOf(match, id)[0];

export const isFull = (match: Match): boolean => match.seats.every((seat) => seat && !seat.invited);

/** Whether it is full, and different players sit at it. */
export const isContested = (match: Match): boolean =>
  isFull(match) && match.seats.some((seat) => seat?.id !== match.seats[0]?.id);

export const hasMoves = (match: Match): boolean =>
  Boolean(match.settled) || match.turns.some((turn) => turn.back);

/** Whether a seat is being kept for this player, who has not yet taken it. */
export const isInvited = (match: Match, id: string): boolean =>
  match.seats.some((seat) => seat?.invited && seat.id === id);

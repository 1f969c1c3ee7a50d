import { SIDES, type Side } from "../board.js";
import type { Outcome, Position } from "../game.js";
import type { Setup } from "../setup.js";

/** Whoever holds a seat. The id means nothing here, except that it tells one player from another. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** Set for a seat that the computer plays. */
  readonly level?: string;
  /** The seat is kept for them, and they take it by accepting or by moving. */
  readonly invited?: true;
}

/** One line of the report. Times are milliseconds since 1970. */
export interface Action {
  readonly id: number;
  readonly at: number;
  /** A move's own kind, `timeout`, or one of `CONTROLS`. */
  readonly kind: string;
  /** Absent for someone who holds no seat. */
  readonly side?: Side;
  /** Who it was, where the side does not say. */
  readonly by?: string;
  /** What the move names: `c:1:1`. */
  readonly what?: string;
  readonly note?: string;
  /** The engine did it, as there was no choice. */
  readonly automatic?: true;
}

export interface GameTurn {
  readonly id: number;
  readonly at: number;
  readonly side: Side;
  readonly actions: readonly Action[];
  /** In order. The last is the one in progress, if any is. */
  readonly nested?: readonly GameTurn[];
}

/** The way from one position to another: all of the other but the cells that are the same. */
export interface Patch extends Omit<Position, "cells"> {
  readonly changed: readonly number[];
  /** What those cells hold there. */
  readonly pieces: string;
}

export interface OuterTurn extends GameTurn {
  /** From where the turn has got to, back to where it began. Absent until something is played in it. */
  readonly back?: Patch;
}

/** Turns that were taken back together. */
export interface Undone {
  readonly turns: readonly OuterTurn[];
  readonly forward: Patch;
}

export interface Offer {
  readonly kind: "undo" | "draw";
  readonly from: Side;
}

export interface Result extends Outcome {
  readonly at: number;
  /** `abandoned` is a game that had no opponent or no move, which nobody wins. */
  readonly cause: "rules" | "agreement" | "resignation" | "timeout" | "absence" | "abandoned";
}

/** One game from start to finish, as plain JSON that is replaced and never changed in place. */
export interface Match {
  readonly id: number;
  readonly at: number;
  /** As it stood when the game began, so that editing a board disturbs no game on it. */
  readonly setup: Setup;
  /** An empty seat goes to the next one who moves. */
  readonly seats: readonly [Player | null, Player | null];
  readonly position: Position;
  /** The last is the one in progress. */
  readonly turns: readonly OuterTurn[];
  /** What `redo` would bring back, latest last. */
  readonly undone: readonly Undone[];
  /** How many times moves have been taken back. */
  readonly undos: number;
  /** The last id given to a turn or an action. */
  readonly lastId: number;
  readonly offer?: Offer;
  readonly result?: Result;
}

/** What the engine adds to every game's moves. */
export const CONTROLS = ["undo", "force-undo", "redo", "draw", "accept", "decline", "resign"] as const;
export type Control = (typeof CONTROLS)[number];

export type MatchEvent =
  | { readonly type: "started" }
  | { readonly type: "seated" | "turn"; readonly side: Side }
  | { readonly type: "moved"; readonly action: Action; readonly cells: readonly number[] }
  | { readonly type: "undone" | "redone"; readonly action: Action; readonly moves: readonly Action[] }
  | { readonly type: "offered" | "accepted" | "declined" | "timed-out"; readonly action: Action }
  | { readonly type: "ended"; readonly result: Result };

/** A match after something was done, and what happened on the way. */
export interface Progress {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

export const sidesOf = (match: Match, id: string): Side[] =>
  SIDES.filter((side) => match.seats[side]?.id === id);

/** The side that a player speaks for. For someone in both seats, that is the side to act. */
export const sideOf = (match: Match, id: string): Side | undefined =>
  match.seats[match.position.side]?.id === id ? match.position.side : sidesOf(match, id)[0];

export const isFull = (match: Match): boolean => match.seats.every((seat) => seat && !seat.invited);

/** Whether two different players sit at it. */
export const isContested = (match: Match): boolean =>
  isFull(match) && match.seats[0]?.id !== match.seats[1]?.id;

export const hasMoves = (match: Match): boolean => match.turns.some((turn) => turn.back);

/** Whether a seat is being kept for this player, who has not yet taken it. */
export const isInvited = (match: Match, id: string): boolean =>
  match.seats.some((seat) => seat?.invited && seat.id === id);

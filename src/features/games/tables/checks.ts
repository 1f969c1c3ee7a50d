// The checks on gathering at a table, and the one wording of each of their refusals.

import { capitalise, type Entity, excerpt, numberWord, type Refusal, The, the } from "../../../sdk.js";
import type { AnySession, TableSession } from "../boards.js";
import { because } from "../checks.js";
import { seatRange } from "../model/setup.js";
import type { TableGame } from "../model/table/game.js";
import { nameForTyping } from "./hints.js";

export const allSeatsTaken = (table: Entity): Refusal =>
  because(
    "table-full",
    `Every seat at ${the(table)} is taken. Type \`play ${nameForTyping(table)}\` to wait for the next game.`,
    table,
  );

export const wrongSeatCount = (
  { rules, board }: AnySession,
  seats: TableGame["seats"],
  count: string,
): Refusal =>
  because(
    "seat-count",
    `${rules.game.title} at ${the(board)} seats ${seatRange(seats)}, not ${excerpt(count)}.`,
    board,
  );

export const tooManySeated = (table: Entity, count: number): Refusal =>
  because("seat-count", `${capitalise(numberWord(count))} are already seated at ${the(table)}.`, table);

export const tooFewSeated = ({ board, rules }: TableSession, least: number): Refusal =>
  because(
    "too-few",
    `${rules.game.title} needs ${numberWord(least)} players. Wait for more, or \`play against computer\` to fill the seats.`,
    board,
  );

export const oneSeatEach = (): Refusal =>
  because(
    "one-seat-each",
    "At a table each player has one seat. To fill the others, `play against computer`.",
  );

export const alreadySeated = (who: Entity, table: Entity): Refusal =>
  because("seated", `${The(who)} already has a seat at ${the(table)}.`, who);

export const notAtTable = (who: Entity): Refusal =>
  because("not-here", `${The(who)} must be here to take a seat.`, who);

export const notSeated = (table: Entity): Refusal =>
  because(
    "spectator",
    `You have no seat at ${the(table)}. Type \`join ${nameForTyping(table)}\` to take one.`,
    table,
  );

export const onlyAtTables = (board: Entity): Refusal =>
  because("not-a-table", `${The(board)} has two sides, which go to the first two to move.`, board);

export const cannotReplay = (): Refusal =>
  because("rules-changed", "The rules have changed since those moves were made, so they cannot be replayed.");

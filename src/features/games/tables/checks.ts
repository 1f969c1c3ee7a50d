// The checks on gathering at a table, and the one wording of each of their refusals.

import { type Entity, excerpt, type Refusal } from "../../../sdk.js";
import type { AnySession, TableSession } from "../boards.js";
import { refuse } from "../messages.js";
import type { TableGame } from "../model/table/game.js";
import { rangeText } from "../wording.js";
import { nameForTyping } from "./hints.js";

export const allSeatsTaken = (table: Entity): Refusal =>
  refuse.tableFull({ table, name: nameForTyping(table) }, table);

export const wrongSeatCount = (
  { rules, board }: AnySession,
  seats: TableGame["seats"],
  count: string,
): Refusal =>
  refuse.seatCount({
    thing: board,
    title: rules.game.title,
    range: rangeText(seats),
    count: excerpt(count),
    seated: 0,
  });

export const tooManySeated = (table: Entity, count: number): Refusal =>
  refuse.seatCount({ thing: table, seated: count, title: "", range: "", count: "" });

export const tooFewSeated = ({ board, rules }: TableSession, least: number): Refusal =>
  refuse.tooFewPlayers({ title: rules.game.title, count: least }, board);

export const termsAgreed = (table: Entity): Refusal => refuse.termsAgreed({ table }, table);

export const oneSeatEach = (): Refusal => refuse.oneSeatEach();

export const alreadySeated = (who: Entity, table: Entity): Refusal => refuse.seated({ who, table }, who);

export const notAtTable = (who: Entity): Refusal => refuse.notHere({ who }, who);

export const notSeated = (table: Entity): Refusal =>
  refuse.spectator({ table, name: nameForTyping(table), isWaiting: false }, table);

export const onlyAtTables = (board: Entity): Refusal => refuse.notATable({ board }, board);

export const cannotReplay = (): Refusal => refuse.rulesChanged();

// Every text, detail and feed of a table is made from what this file gives.

import type { Entity } from "../../../sdk.js";
import { type TableSession, tableSessionAt } from "../boards.js";
import { type Match, sideOf } from "../model/match/match.js";
import type { Seat } from "../model/referee.js";
import type { TableMove, TableView, Zone, ZoneItem } from "../model/table/game.js";
import { stateOf, viewOf } from "../model/table/rules.js";

export const seatOfReader = (match: Match, reader: Entity | undefined): Seat | undefined =>
  reader && sideOf(match, String(reader.id));

export const viewFor = ({ match }: TableSession, reader: Entity | undefined): TableView =>
  viewOf(stateOf(match.position), seatOfReader(match, reader));

export const zonesFor = (session: TableSession, reader: Entity | undefined): readonly Zone[] =>
  session.state === "open" ? [] : session.rules.game.zones(viewFor(session, reader));

export function movesFor(
  { rules, match, state }: TableSession,
  who: Entity | undefined,
): readonly TableMove[] {
  const seat = seatOfReader(match, who);
  return state === "playing" && seat !== undefined ? rules.movesOf(match.position, seat) : [];
}

/**
 * Returns what someone can see of the game at a table, or nothing if none has begun. With no one named, it returns
 * what an onlooker sees.
 */
export function tableViewAt(table: Entity, who?: Entity): TableView | undefined {
  const session = tableSessionAt(table);
  return session && session.state !== "open" ? viewFor(session, who) : undefined;
}

export const seatKey = (seat: Seat): string => `seat:${seat + 1}`;

export const pathOfZone = ({ key, seat }: Zone): string[] =>
  seat === undefined ? [key] : [seatKey(seat), key];

export const faceOf = ({ face, value, key }: ZoneItem): string => face ?? String(value ?? key);

// A table as text: short for the eye, and in words for a screen reader.

import { type Entity, type Markup, styled, type Viewer } from "../../../sdk.js";
import type { TableSession } from "../boards.js";
import { says } from "../messages.js";
import { type Match, seatsOf } from "../model/match/match.js";
import type { Seat } from "../model/referee.js";
import type { Zone, ZoneItem } from "../model/table/game.js";
import { holdsSeat, levelText, seatName, withNames } from "../wording.js";
import { faceOf, seatOfReader, zonesFor } from "./view.js";

export interface TableReader {
  readonly who?: Entity;
  readonly screenReader: boolean;
}

/** A card is shown as it is typed, which every terminal can do. */
function itemText(match: Match, zone: Zone, item: ZoneItem, { who, screenReader }: TableReader): Markup {
  const short = zone.kind === "cards" ? item.key.toUpperCase() : faceOf(item);
  const text =
    zone.kind === "counters"
      ? says.counter({ name: item.name, value: faceOf(item) })
      : screenReader
        ? item.name
        : short;
  return (
    (item.colour ? styled(item.colour, text) : text) +
    (item.note ? ` (${withNames(match, item.note, who)})` : "")
  );
}

function contentsText(match: Match, zone: Zone, reader: TableReader): Markup {
  const { kind, items, hidden } = zone;
  const isTerse = !reader.screenReader && kind !== "counters" && !items.some(({ note }) => note);
  const seen = items.map((item) => itemText(match, zone, item, reader)).join(isTerse ? " " : ", ");
  const unseen = hidden && says.hiddenItems({ kind, count: hidden });
  return says.zoneContents({ seen, unseen });
}

export function zoneText(match: Match, zone: Zone, reader: TableReader): Markup {
  const owner = zone.seat === undefined ? undefined : seatName(match, zone.seat);
  const isYours = holdsSeat(match, zone.seat, reader.who);
  return says.zone({ isYours, owner, zone: zoneName(zone), contents: contentsText(match, zone, reader) });
}

/** A translation can choose a word by the zone's key. */
export const zoneName = ({ key, name }: Zone): string => says.zoneName({ key, name });

export const isBare = ({ items, hidden }: Zone): boolean => !items.length && !hidden;

/** "Seat 2, Bob", with the team and the computer's level where there are any. */
export function seatHeading({ match, rules }: TableSession, seat: Seat, who?: Entity): string {
  const notes = [rules.game.teams?.(match.seats.length)[seat], levelText(match.seats[seat]?.level)].filter(
    Boolean,
  );
  return says.seat({
    number: seat + 1,
    name: match.seats[seat] ? seatName(match, seat, who) : undefined,
    notes: notes.join(", "),
  });
}

/** The whole table: a line for each seat, the middle, and the reader's own cards and dice last. */
export function tableText(session: TableSession, reader: TableReader): Markup[] {
  const { match } = session;
  const own = seatOfReader(match, reader.who);
  const zones = zonesFor(session, reader.who).filter((zone) => !isBare(zone));
  const isApart = ({ seat, kind }: Zone): boolean =>
    seat === undefined || (seat === own && kind !== "counters");
  const seats = seatsOf(match).map((seat) => {
    const held = zones
      .filter((zone) => zone.seat === seat && !isApart(zone))
      .map((zone) => contentsText(match, zone, reader));
    return `${seatHeading(session, seat, reader.who)}${held.length ? ": " : ""}${held.join("; ")}.`;
  });
  return [...seats, ...zones.filter(isApart).map((zone) => zoneText(match, zone, reader))];
}

/** What a player needs in order to move. A screen reader has just read out what is in the middle. */
export function tableGlimpse(session: TableSession, viewer: Viewer): Markup[] {
  const own = seatOfReader(session.match, viewer.who);
  const isShown = (zone: Zone): boolean =>
    zone.seat === undefined ? !viewer.screenReader && !viewer.brief : zone.seat === own;
  return zonesFor(session, viewer.who)
    .filter((zone) => isShown(zone) && !zone.minor && !isBare(zone))
    .map((zone) => zoneText(session.match, zone, viewer));
}

/** The cards and dice that a player has been dealt. */
export function ownPieces(session: TableSession, viewer: Viewer): Markup[] {
  const own = seatOfReader(session.match, viewer.who);
  return zonesFor(session, viewer.who)
    .filter((zone) => zone.seat === own && zone.kind !== "counters" && !isBare(zone))
    .map((zone) => zoneText(session.match, zone, viewer));
}

// Forks agree on D0 to D5, but each numbers the diagonals in its own way.

import type { Problem } from "../areas/problems.js";
import { type Exit, isCircle, type Room, type Zone } from "../import-kit/index.js";
import { listed } from "../text/grammar.js";
import { oppositeOf } from "../world/directions.js";
import { DIRECTIONS, FIRST_DIAGONAL } from "./records.js";

type Order = readonly string[];

/** The commonest among the forks of Merc and ROM. */
const MERC_ORDER = ["northeast", "northwest", "southeast", "southwest"];

const ordersOf = (names: Order): Order[] =>
  names.length < 2
    ? [names]
    : names.flatMap((first) =>
        ordersOf(names.filter((name) => name !== first)).map((rest) => [first, ...rest]),
      );

const isDiagonal = ({ side }: Exit): boolean => side >= FIRST_DIAGONAL;

const mentions = (text: string, direction: string): boolean =>
  text
    .toLowerCase()
    .replace(/(?<=north|south)[-\s]+(?=east|west)/g, "")
    .includes(direction);

/** How well an order fits: exits that lead to each other are opposite, and descriptions name their directions. */
function fitOf(order: Order, rooms: ReadonlyMap<number, Room>): number {
  const nameOf = ({ side }: Exit): string => order[side - FIRST_DIAGONAL] ?? "";
  let fit = 0;
  for (const room of rooms.values())
    for (const exit of room.exits.filter(isDiagonal)) {
      const name = nameOf(exit);
      if (
        rooms.get(exit.to)?.exits.some((back) => back.to === room.vnum && nameOf(back) === oppositeOf(name))
      )
        fit += 2;
      if (mentions(exit.description, name)) fit += 3;
      if (mentions(room.description, name)) fit += 1;
    }
  return fit;
}

/** Names the exits from D6 to D9 as the world's own rooms suggest, and says how. */
export function nameDiagonals(zones: readonly Zone[]): Problem[] {
  const rooms = zones
    .flatMap((zone) => (zone.format === "tbaMUD" ? [] : zone.rooms))
    .filter(({ exits }) => exits.some(isDiagonal));
  const first = rooms[0]?.exits.find(isDiagonal);
  if (!first) return [];
  const usual = zones.some(({ format }) => isCircle(format)) ? DIRECTIONS.slice(FIRST_DIAGONAL) : MERC_ORDER;
  const byVnum = new Map(rooms.map((room) => [room.vnum, room]));
  const { order, fit } = ordersOf(usual)
    .map((order) => ({ order, fit: fitOf(order, byVnum) }))
    .reduce((best, each) => (each.fit > best.fit ? each : best));
  for (const exit of rooms.flatMap(({ exits }) => exits.filter(isDiagonal)))
    Object.assign(exit, { direction: order[exit.side - FIRST_DIAGONAL] });
  const reason = fit ? "which fits these rooms best" : "which is a guess, as no room says";
  return [
    first.location.warning(
      `Forks number the exits past D5 differently. D6 to D9 are read as ${listed([...order])}, ${reason}.`,
    ),
  ];
}

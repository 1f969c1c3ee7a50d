import type { Point } from "#panel-kit";
import type { MapRoom } from "../feed-messages.js";

export interface Place extends Point {
  /** Levels above the player's. */
  readonly z: number;
}

export const COMPASS: ReadonlyMap<string, Point> = new Map([
  ["east", { x: 1, y: 0 }],
  ["west", { x: -1, y: 0 }],
  ["south", { x: 0, y: 1 }],
  ["north", { x: 0, y: -1 }],
  ["southeast", { x: 1, y: 1 }],
  ["southwest", { x: -1, y: 1 }],
  ["northeast", { x: 1, y: -1 }],
  ["northwest", { x: -1, y: -1 }],
]);

export const keyOf = ({ x, y, z }: Place): string => `${x} ${y} ${z}`;

/** Where an exit may put the room beyond it, best first. Few worlds fit a grid, so there is always another place. */
function* placesBeyond(from: Place, exit: string): Generator<Place> {
  const step = COMPASS.get(exit);
  const z = from.z + (exit === "up" ? 1 : exit === "down" ? -1 : 0);
  if (z !== from.z) yield { ...from, z };
  for (let far = 1; ; far++)
    for (const { x, y } of step ? [step] : COMPASS.values())
      yield { x: from.x + x * far, y: from.y + y * far, z };
}

/**
 * Puts each room on a grid, outwards from the first. Compass exits choose their places before others do. The first
 * stays where it was `before`, so that after a step most of the others do too.
 */
export function layOut(rooms: readonly MapRoom[], before: ReadonlyMap<number, Place>): Map<number, Place> {
  const places = new Map<number, Place>();
  const taken = new Set<string>();
  const put = (num: number, place: Place): void => {
    places.set(num, place);
    taken.add(keyOf(place));
  };
  const sent = new Set(rooms.map(({ num }) => num));
  if (rooms[0]) put(rooms[0].num, { x: 0, y: 0, ...before.get(rooms[0].num), z: 0 });
  for (const { num, exits } of rooms) {
    const from = places.get(num) as Place;
    for (const { name, to } of exits.toSorted(
      (a, b) => Number(COMPASS.has(b.name)) - Number(COMPASS.has(a.name)),
    )) {
      if (to === undefined || places.has(to) || !sent.has(to)) continue;
      for (const place of placesBeyond(from, name)) {
        if (taken.has(keyOf(place))) continue;
        put(to, place);
        break;
      }
    }
  }
  return places;
}

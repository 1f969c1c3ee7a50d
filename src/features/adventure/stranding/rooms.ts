import { destinationOf, type Entity, type Exit } from "../../../sdk.js";

/** A search stops here, so that its cost does not grow with the world. */
export const MAX_ROOMS = 200;

/** The rooms that can be reached from one, itself included, by the exits that `isOpen` allows. */
export function roomsAround(
  start: Entity,
  isOpen: (from: Entity, exit: Exit, to: Entity) => boolean,
): Set<Entity> {
  const found = new Set([start]);
  for (const room of found)
    for (const exit of room.exits ?? []) {
      start.world.work.spend(2);
      const to = destinationOf(room, exit);
      if (to && !found.has(to) && isOpen(room, exit, to) && found.add(to).size >= MAX_ROOMS) return found;
    }
  return found;
}

import {
  destinationOf,
  doorOf,
  type Entity,
  exitsOf,
  eyesOf,
  hasVisited,
  isBlind,
  valueFeed,
} from "../../../sdk.js";
import type { MapExit, MapMessage, MapRoom } from "./feed-messages.js";

/** It costs the same in a world of any size, and is as far as a panel can usefully be scrolled. */
const MAX_ROOMS = 250;

function mapAround(who: Entity): MapMessage {
  const eyes = eyesOf(who);
  const found = new Set([who.outermost]);
  const rooms: MapRoom[] = [];
  for (const room of found) {
    if (rooms.length === MAX_ROOMS) return { rooms, partial: true };
    const exits = exitsOf(eyes, room).flatMap((exit): MapExit | [] => {
      const beyond = destinationOf(room, exit, who);
      if (!beyond) return [];
      if (!found.has(beyond) && hasVisited(who, beyond)) found.add(beyond);
      const door = doorOf(room, exit);
      const state = room !== who.outermost ? "unseen" : door?.isClosed ? "closed" : "open";
      return { name: exit.name, to: found.has(beyond) ? beyond.id : undefined, door: door && state };
    });
    rooms.push({ num: room.id, name: room.name, exits });
  }
  return { rooms };
}

export const mapFeed = valueFeed("Nearby.Map", (who) => (isBlind(who) ? null : mapAround(who)));

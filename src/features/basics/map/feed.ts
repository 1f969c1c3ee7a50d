import {
  dependOnAnswer,
  destinationOf,
  doorOf,
  type Entity,
  type Exit,
  exitsOf,
  eyesOf,
  hasVisited,
  isBlind,
  valueFeed,
} from "../../../sdk.js";
import type { MapExit, MapMessage, MapRoom } from "./feed-messages.js";

/** It costs the same in a world of any size, and is as far as a panel can usefully be scrolled. */
const MAX_ROOMS = 250;

function mapAround(who: Entity, exitsHere: readonly Exit[]): MapMessage {
  const eyes = eyesOf(who);
  const here = who.outermost;
  const found = new Set([here]);
  const rooms: MapRoom[] = [];
  for (const room of found) {
    if (rooms.length === MAX_ROOMS) return { rooms, partial: true };
    const exits: MapExit[] = [];
    for (const exit of room === here ? exitsHere : exitsOf(eyes, room)) {
      const beyond = destinationOf(room, exit, who);
      if (!beyond) continue;
      if (!found.has(beyond) && hasVisited(who, beyond)) found.add(beyond);
      const door = doorOf(room, exit);
      const state = room !== here ? "unseen" : door?.isClosed ? "closed" : "open";
      exits.push({ name: exit.name, to: found.has(beyond) ? beyond.id : undefined, door: door && state });
    }
    rooms.push({ num: room.id, name: room.name, exits });
  }
  return { rooms };
}

export const mapFeed = valueFeed("Nearby.Map", (who) => {
  // Whether they can see depends on all that they carry, and picking up an apple should not redraw the map.
  const exits = dependOnAnswer(() => (isBlind(who) ? undefined : exitsOf(eyesOf(who), who.outermost)));
  return exits ? mapAround(who, exits) : null;
});

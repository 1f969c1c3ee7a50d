import {
  destinationOf,
  doorOf,
  type Entity,
  exitsOf,
  eyesOf,
  type Feed,
  hasVisited,
  isBlind,
} from "../../../sdk.js";
import type { MapExit, MapMessage, MapRoom } from "./feed-messages.js";

/** It costs the same in a world of any size, and is as far as a panel can usefully be scrolled. */
const MAX_ROOMS = 250;
const NAME = "Nearby.Map";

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

/** All that can change the map while a player stays in one room, but for the area files. */
function viewpointOf(who: Entity): string {
  const room = who.outermost;
  const exits = exitsOf(eyesOf(who), room).map((exit) => [exit.name, doorOf(room, exit)?.isClosed]);
  return isBlind(who) ? "" : JSON.stringify([room.id, who.isBuilder, exits]);
}

export const mapFeed: Feed = {
  name: NAME,
  isState: true,
  open() {
    let last: { viewpoint: string; definitions: unknown } | undefined;
    return ({ who }) => {
      const { definitions } = who.world;
      const viewpoint = viewpointOf(who);
      if (last?.viewpoint === viewpoint && last.definitions === definitions) return [];
      last = { viewpoint, definitions };
      return [[NAME, viewpoint ? mapAround(who) : null]];
    };
  },
};

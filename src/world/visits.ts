import type { Entity } from "./entity.js";
import { type Field, GUEST, passingField, savedTable } from "./fields.js";

type RoomIds = readonly number[];

// A record for each player and stretch of room ids keeps a step into a new room a small write, however far they have been.
const VISITS = savedTable<RoomIds>("visits");
const STRETCH = 256;

const keyFor = (player: Entity, room: Entity): string => `${player.id} ${Math.floor(room.id / STRETCH)}`;
/** A guest's visits end with the guest. */
const guestVisits = (key: string): Field<RoomIds> => passingField(`visits ${key}`);

const visitsNear = (player: Entity, key: string): RoomIds =>
  (player.get(GUEST) ? player.get(guestVisits(key)) : player.world.records.get(VISITS, key)) ?? [];

export const hasVisited = (player: Entity, room: Entity): boolean =>
  room === player.env || visitsNear(player, keyFor(player, room)).includes(room.id);

export function noteVisit(player: Entity, room: Entity): void {
  const key = keyFor(player, room);
  const known = visitsNear(player, key);
  if (known.includes(room.id)) return;
  if (player.get(GUEST)) player.world.set(player, guestVisits(key), [...known, room.id]);
  else player.world.records.set(VISITS, key, [...known, room.id]);
}

import type { Entity } from "./entity.js";
import { GUEST, savedTable, transientField } from "./fields.js";
import { isBlind } from "./sight.js";

type RoomIds = readonly number[];

// A record for each player and stretch of room ids keeps a step into a new room a small write, however far they have been.
export const VISITS = savedTable<RoomIds>("visits", { safe: true });
const STRETCH = 256;

/** A guest's visits end with the guest. */
const GUEST_VISITS = transientField<ReadonlyMap<number, RoomIds>>("visits", { safe: "visitors" });

const stretchOf = (room: Entity): number => Math.floor(room.id / STRETCH);
const keyFor = (player: Entity, room: Entity): string => `${player.id} ${stretchOf(room)}`;

const visitsNear = (player: Entity, room: Entity): RoomIds =>
  (player.get(GUEST)
    ? player.get(GUEST_VISITS)?.get(stretchOf(room))
    : player.world.records.get(VISITS, keyFor(player, room))) ?? [];

export const hasVisited = (player: Entity, room: Entity): boolean =>
  (room === player.outermost && !isBlind(player)) || visitsNear(player, room).includes(room.id);

export function noteVisit(player: Entity, room: Entity): void {
  const { world } = player;
  const known = visitsNear(player, room);
  if (known.includes(room.id)) return;
  const visits = [...known, room.id];
  if (player.get(GUEST))
    world.set(player, GUEST_VISITS, new Map(player.get(GUEST_VISITS)).set(stretchOf(room), visits));
  else world.records.set(VISITS, keyFor(player, room), visits);
}

/** Call this for rooms that are being destroyed, or a player's record would grow with each that they had ever seen. */
export function forgetVisits(player: Entity, rooms: readonly Entity[]): void {
  const { records } = player.world;
  const ids = new Set(rooms.map(({ id }) => id));
  for (const key of new Set(rooms.map((room) => keyFor(player, room)))) {
    const kept = records.get(VISITS, key)?.filter((id) => !ids.has(id));
    records.set(VISITS, key, kept?.length ? kept : undefined);
  }
}

/** Saves the visits of one who has stopped being a guest. */
export function keepGuestVisits(player: Entity): void {
  const { world } = player;
  for (const [stretch, visits] of player.get(GUEST_VISITS) ?? [])
    world.records.set(VISITS, `${player.id} ${stretch}`, visits);
  world.set(player, GUEST_VISITS, undefined);
}

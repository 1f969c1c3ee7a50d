import { type Entity, type PlayerData, savedTable, type World } from "../../../sdk.js";

export interface House {
  /** The ids of characters, which outlast a change of name. */
  readonly owner: number;
  readonly guests: readonly number[];
}

/** By the path of the room. */
const HOUSES = savedTable<House>("houses");

export const houseAt = (room: Entity): House | undefined => room.world.records.get(HOUSES, room.path);

export const setHouse = (room: Entity, house: House | undefined): void =>
  room.world.records.set(HOUSES, room.path, house);

export const housesIn = (world: World): (readonly [room: Entity, house: House])[] =>
  [...world.records.all(HOUSES)].flatMap(([path, house]) => {
    const room = world.find(path);
    return room ? [[room, house] as const] : [];
  });

export const namesOf = (world: World, ids: readonly number[]): string[] =>
  ids.flatMap((id) => world.entity(id)?.name ?? []);

export const ownHouses: PlayerData = {
  name: "houses",
  remove({ world, id }) {
    for (const [room, { owner, guests }] of housesIn(world))
      if (owner === id) setHouse(room, undefined);
      else if (guests.includes(id)) setHouse(room, { owner, guests: guests.filter((guest) => guest !== id) });
  },
  export: ({ world, id }) =>
    housesIn(world).flatMap(([room, { owner, guests }]) =>
      owner === id ? { room: room.name, guests: namesOf(world, guests) } : [],
    ),
};

import { copyAround, defineLimit, type Entity, savedField, savedTable, type World } from "../../../sdk.js";

export const PER_PLAYER = defineLimit(
  "copiesEach",
  20,
  "Copies of areas that one player has, with as many again of untrusted authors' areas. Also the copies of one area that the guests at one address may leave behind in an hour. A step that needs another is refused.",
);
export const FOR_GUESTS = defineLimit("guestCopies", 500, "Copies of areas that all guests together have.");
export const IN_WORLD = defineLimit("copies", 5000, "Copies of areas in the whole world.");

/** Entities are named by their ids. */
export interface CopyRecord {
  readonly owner: number;
  /** The room from which it was first entered. Whoever is left in the copy when it ends is put there. */
  readonly outside: number;
  /** The players who have been in it. */
  readonly visitors: readonly number[];
}

/** Every copy, by its number. */
export const COPIES = savedTable<CopyRecord>("copies");

/** The numbers of a player's own copies. */
export const OWN_COPIES = savedField<readonly number[]>("ownCopies");

export const recordOf = (world: World, copy: number): CopyRecord | undefined =>
  world.records.get(COPIES, String(copy));

export const allCopies = (world: World): number[] => [...world.records.all(COPIES).keys()].map(Number);

export const ownerOf = (world: World, copy: number): Entity | undefined =>
  world.entity(recordOf(world, copy)?.owner ?? 0);

export const roomsOf = (world: World, copy: number): Entity[] =>
  world.places.inCopy(copy).filter(({ isRoom }) => isRoom);

export const playersIn = (world: World, copy: number): Entity[] =>
  world.users().filter((user) => copyAround(user) === copy);

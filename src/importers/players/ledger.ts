// What has been imported is written down, so that no later run brings it again, whatever has become of it since.
import { hashOf } from "../../store/encoder.js";
import { fold } from "../../text/grammar.js";
import type { Entity } from "../../world/entity.js";
import { savedTable } from "../../world/fields.js";
import type { World } from "../../world/world.js";

/** A character's row holds its id here. */
const IMPORTED = savedTable<number>("imported", { literal: true });

/** Names a character of the old MUD. */
export const keyOf = (name: string, id: number): string => `character ${fold(name)} ${id}`;

export const wasImported = (world: World, key: string): boolean =>
  world.records.get(IMPORTED, key) !== undefined;

export const noteImported = (world: World, key: string, id = 0): void => world.records.set(IMPORTED, key, id);

/** The character that an old one became, unless it has been deleted. */
export const heirOf = (world: World, key: string): Entity | undefined =>
  world.entity(world.records.get(IMPORTED, key) ?? 0);

/** Gives each record a key from its content. Records that are exactly alike are told apart by their order. */
export function keyed<T>(kind: string, records: readonly T[]): (readonly [key: string, record: T])[] {
  const seen = new Map<string, number>();
  return records.map((record) => {
    const hash = hashOf(JSON.stringify(record));
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return [`${kind} ${hash} ${seen.get(hash)}`, record];
  });
}

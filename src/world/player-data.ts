import type { Entity } from "./entity.js";
import type { Table } from "./fields.js";
import { extensionPoint } from "./registry.js";
import type { World } from "./world.js";

/**
 * What a feature keeps about a player anywhere but on their character, whose saved fields follow by themselves.
 * Each method runs in the transaction of the change, perhaps with no server running, so use only `player.world`.
 */
export interface PlayerData {
  /** Its key in an export. */
  readonly name: string;
  /** The character has its new name and path already, and the same id. */
  rename?(player: Entity, from: { readonly name: string; readonly path: string }): void;
  /** The character is about to be destroyed, and is not connected. */
  remove?(player: Entity): void;
  /** JSON, or nothing. It only reads. */
  export?(player: Entity): unknown;
}

/**
 * Add an entry here so that what a module keeps about players in tables follows a rename, goes with a deletion and
 * appears in an export. Saved fields do that by themselves.
 */
export const PLAYER_DATA = extensionPoint<PlayerData>("player-data", ({ name }) => name);

/** Makes the `PLAYER_DATA` entry for a table in which each key is a character's id, alone or before a space. */
export function rowsByPlayer(name: string, table: Table<unknown>): PlayerData {
  const rowsOf = ({ id, world }: Entity): [string, unknown][] =>
    [...world.records.all(table)].filter(([key]) => `${key} `.startsWith(`${id} `));
  return {
    name,
    remove(player) {
      for (const [key] of rowsOf(player)) player.world.records.set(table, key, undefined);
    },
    export(player) {
      const rows = rowsOf(player).flatMap(([, row]) => row);
      return rows.length ? rows : undefined;
    },
  };
}

/** Replaces each row that `change` gives another for. */
export function updateRows<T>(world: World, table: Table<T>, change: (row: T) => T | undefined): void {
  for (const [key, row] of [...world.records.all(table)]) world.records.set(table, key, change(row) ?? row);
}

/** How words that outlast their writer are signed, so that whoever takes the name next is not taken for them. */
export const deletedName = (name: string): string => `${name} (deleted)`;

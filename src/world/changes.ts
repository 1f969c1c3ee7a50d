import type { Blueprint, Definitions } from "./blueprint.js";
import { DormantRooms, type DormantRow } from "./dormant-rooms.js";
import { Entity, type Fields } from "./entity.js";
import type { Transaction } from "./transaction.js";
import type { World } from "./world.js";

export interface EntityRow {
  readonly id: number;
  readonly blueprint: Blueprint;
  /** The id of what holds it, or of the room that a character is parked in. */
  readonly holder: number | undefined;
  readonly arrival: number;
  readonly fields: Fields | undefined;
}

export interface RecordRow {
  readonly table: string;
  readonly key: string;
  /** `undefined` removes the record. */
  readonly value: unknown;
}

/** What a store must write, all or nothing. */
export interface ChangeSet {
  readonly counter: number;
  readonly definitions?: Definitions;
  readonly entities: readonly EntityRow[];
  readonly destroyed: readonly number[];
  readonly records: readonly RecordRow[];
}

export const rowOf = (entity: Entity): EntityRow => ({
  id: entity.id,
  blueprint: entity.blueprint,
  holder: (entity.env ?? entity.parkedIn)?.id,
  arrival: entity.arrival,
  fields: entity.saved,
});

/** The present state of all that these transactions changed. They must be the latest ones that changed anything. */
export function changesOf(world: World, transactions: readonly Transaction[]): ChangeSet {
  const entities = new Set<Entity>();
  const records = new Map<string, RecordRow>();
  let definitions: Definitions | undefined;
  for (const { steps } of transactions) {
    for (const { subject } of steps) {
      if (subject instanceof Entity) entities.add(subject);
      else if (subject === "definitions") definitions = world.definitions;
      else if (subject) {
        const { table, key } = subject;
        records.set(`${table}\n${key}`, { table, key, value: world.records.get({ name: table }, key) });
      }
    }
  }
  const rows: EntityRow[] = [];
  const destroyed: number[] = [];
  for (const entity of entities) {
    if (entity.destroyed) destroyed.push(entity.id);
    else rows.push(rowOf(entity));
  }
  return { counter: world.counter, definitions, entities: rows, destroyed, records: [...records.values()] };
}

/** A whole saved world. */
export interface SavedRows extends ChangeSet {
  /** By area, further rows that need no entities until they are asked for. */
  readonly dormant?: ReadonlyMap<string, readonly DormantRow[]>;
}

/** Loads saved rows into an empty world. Every character starts parked. */
export function restore(world: World, saved: SavedRows): void {
  world.counter = saved.counter;
  if (saved.definitions) world.definitions = saved.definitions;
  world.followWithout();
  world.index.load(saved.entities, new DormantRooms(saved.dormant));
  for (const { table, key, value } of saved.records) world.records.restore(table, key, value);
}

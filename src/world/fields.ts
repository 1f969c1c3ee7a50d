import { numbering } from "./numbering.js";

/** A typed piece of an entity's own state. Values are JSON and are replaced, never changed in place. */
export interface Field<T> {
  readonly name: string;
  readonly saved: boolean;
  /** Where an entity keeps it, if it is not saved. */
  readonly slot: number;
  /** Only carries the type. */
  readonly value?: T;
}

const slotOf = numbering();

/** State that lasts. Its name is part of the saved format. */
export const savedField = <T>(name: string): Field<T> => ({ name, saved: true, slot: -1 });

/** State that is undone with its turn but never saved, so it may hold anything. */
export const passingField = <T>(name: string): Field<T> => ({ name, saved: false, slot: slotOf(name) });

/** A saved map from keys to JSON values, for what belongs to no entity. */
export interface Table<T> {
  readonly name: string;
  /** Only carries the type. */
  readonly row?: T;
}

const LITERAL_TABLES = new Set<string>();

/** A path in a key or a value follows a `was` rename, unless the table is `literal`, as one of players' words should be. */
export function savedTable<T>(name: string, { literal = false } = {}): Table<T> {
  if (literal) LITERAL_TABLES.add(name);
  return { name };
}

export const holdsPlayersText = ({ name }: Table<unknown>): boolean => LITERAL_TABLES.has(name);

export type Role = "player" | "builder" | "admin";

export const OPEN = savedField<boolean>("open");
export const LOCKED = savedField<boolean>("locked");
export const IN_USE = savedField<"worn" | "wielded">("inUse");
/** Where a clone was placed: the id of its holder, and its slot there (see `slotsOf`). */
export const HOME = savedField<readonly [holder: number, slot: string]>("home");
export const GUEST = savedField<boolean>("guest");
/** Keys (see `secretKey`) of the hidden things, details and exits that a player has been shown. */
export const REVEALED = savedField<readonly string[]>("revealed");
/** Lines for a player to read at their next login. */
export const NOTICES = savedField<readonly string[]>("notices");
export const ROLE = passingField<Role>("role");

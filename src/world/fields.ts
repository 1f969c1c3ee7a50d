import { areaOf, type Exit, type Placement } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { bitOf } from "./key-bits.js";
import { numbering } from "./numbering.js";

/**
 * Where a confined area may change a field. `true` is on its own things, and "visitors" is also on the players who are
 * in it. A function allows its own things, and each change to a visitor that it returns true for.
 */
export type FieldSafety<T> =
  true | "visitors" | ((area: string, before: T | undefined, after: T | undefined) => boolean);

/** A typed piece of an entity's own state. Values are JSON and are replaced, never changed in place. */
export interface Field<T> {
  readonly name: string;
  readonly saved: boolean;
  /** Where an entity keeps it, if it is not saved. */
  readonly slot: number;
  /** @internal Its bit among those of an entity's saved fields. */
  readonly bit: number;
  readonly safe?: true | "visitors" | ((area: string, before: never, after: never) => boolean);
  /** Only carries the type. */
  readonly value?: T;
}

/**
 * These options of `savedField` and `transientField` say when a value is set or cleared by itself, and who may be
 * shown it.
 */
export interface FieldOptions<T = unknown> {
  /** `World.move` clears the field on the entity that it moves, though not on what that holds. */
  readonly clearedOnMove?: boolean;
  /** The value that a clone gets from the placement that puts it in the world, or back in its place. */
  placed?(placement: Placement): T | undefined;
  /** Asked once an entity's blueprint has been edited. A value that no longer suits it is cleared. */
  suits?(entity: Entity, value: T): boolean;
  /** Whether a value must be kept even from builders, who would otherwise see it in `stat`. */
  isSecret?(value: T): boolean;
  /** It may hold the answer to a puzzle, so a player's own `export` leaves it out. */
  readonly spoiler?: boolean;
  /** No value of it gains or costs anyone anything elsewhere, so a confined area may change it. By default none may. */
  readonly safe?: FieldSafety<T>;
}

const slotOf = numbering();
type Managed = Omit<FieldOptions, "safe"> & { readonly field: Field<unknown> };
/** Kept for the whole process, since a world is filled before any module is set up in it. */
const managed = new Map<string | number, Managed>();

/** The fields that were declared with options. */
export const managedFields = (): Iterable<Managed> => managed.values();

function declared<T>(plain: Field<T>, { safe, ...options }: FieldOptions<T> = {}): Field<T> {
  const field = { ...plain, safe };
  // Keyed, so that a module that is reloaded replaces its entry.
  if (Object.keys(options).length)
    managed.set(field.saved ? field.name : field.slot, { ...(options as FieldOptions), field });
  return field;
}

/**
 * Declares state that any entity can have and that is saved. Read it with `entity.get` and write it with `world.set`.
 * Its values must be JSON, and its name is saved too, so do not change it later.
 */
export const savedField = <T>(name: string, options?: FieldOptions<T>): Field<T> =>
  declared<T>({ name, saved: true, slot: -1, bit: bitOf(name) }, options);

/**
 * Declares state that any entity can have, and that is undone with its turn but never saved. It may therefore hold
 * any value.
 */
export const transientField = <T>(name: string, options?: FieldOptions<T>): Field<T> =>
  declared<T>({ name, saved: false, slot: slotOf(name), bit: 0 }, options);

/** A saved map from keys to JSON values, for what belongs to no entity. */
export interface Table<T> {
  readonly name: string;
  /** A confined area may change its rows: all of them, or those whose keys a function allows it. By default none may. */
  readonly safe?: true | ((area: string, key: string) => boolean);
  /** Only carries the type. */
  readonly row?: T;
}

const LITERAL_TABLES = new Set<string>();

/**
 * Declares saved state that belongs to no entity, which `world.records` reads and writes by key. A path in a key or a
 * value follows a `was` rename. Make a table of players' own words `literal`, and it is left alone.
 */
export function savedTable<T>(
  name: string,
  { literal, safe }: { readonly literal?: boolean; readonly safe?: Table<T>["safe"] } = {},
): Table<T> {
  if (literal) LITERAL_TABLES.add(name);
  return { name, safe };
}

export const holdsPlayersText = ({ name }: Table<unknown>): boolean => LITERAL_TABLES.has(name);

/** A role says which verbs a connected player may use. Each includes those before it. */
export type Role = "player" | "builder" | "admin";

/** This field says whether a lid or a door is open. */
export const OPEN = savedField<boolean>("open", { safe: true });
/** This field says whether a lid or a door is locked. */
export const LOCKED = savedField<boolean>("locked", { safe: true });
/** Where a clone was placed: the id of its holder, and its slot there (see `slotsOf`). */
export const HOME = savedField<readonly [holder: number, slot: string]>("home", { safe: true });
/** The number of the copy of an area that a room or door is part of, or that a clone was made in. `World.create` sets it. */
export const COPY = savedField<number>("copy");
/** This field lists the exits of a room that were changed in play, by name. An exit that was taken away is `null`. */
export const EXIT_CHANGES = savedField<readonly (readonly [name: string, exit: Exit | null])[]>(
  "exitChanges",
  { safe: true },
);
/** Whether two lists differ in nothing but the entries that `isOwn` picks. */
export function differOnlyIn<T>(
  isOwn: (entry: T) => boolean,
  before: readonly T[] = [],
  after: readonly T[] = [],
): boolean {
  const [was, is] = [before, after].map((entries) => entries.filter((entry) => !isOwn(entry))) as [T[], T[]];
  return was.length === is.length && was.every((entry, index) => entry === is[index]);
}

export const GUEST = savedField<boolean>("guest");
/** Keys (see `secretKey`) of the hidden things, details and exits that a player has been shown. */
export const REVEALED = savedField<readonly string[]>("revealed", {
  spoiler: true,
  safe: (area, before, after) =>
    differOnlyIn((key) => areaOf(key.split(" ")[0] ?? "") === area, before, after),
});
/** Lines for a player to read at their next login. */
export const NOTICES = savedField<readonly string[]>("notices");
/** This field holds the role of a connected player. An author is a player here, and `roleOf` tells the two apart. */
export const ROLE = transientField<Role>("role");

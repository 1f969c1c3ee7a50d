import type { Entity } from "../../../../sdk.js";
import { vnumOf } from "../catalogue.js";
import { objectsIn } from "../finding.js";
import { clamp, lower, toNumber } from "../language/words.js";
import type { Run } from "../run.js";
import { attachedKeys, attributeOf, setAttribute } from "../state.js";

/** Gives `%thing.field(argument)%`. Some fields change the thing when they have an argument. */
export type FieldReader<T = Entity> = (
  subject: T,
  argument: string,
  run: Run,
) => string | number | boolean | Entity | undefined;

export type FieldTable<T = Entity> = Readonly<Record<string, FieldReader<T>>>;

/** A number that the engine has no use for, which an argument adds to. */
export const keptNumber =
  (
    name: string,
    start: (entity: Entity) => unknown,
    least = -1e9,
    most: (entity: Entity) => number = () => 1e9,
  ): FieldReader =>
  (entity, argument) => {
    const value = Number(attributeOf(entity, name) ?? start(entity)) || 0;
    if (!argument) return value;
    const changed = clamp(value + toNumber(argument), least, most(entity));
    setAttribute(entity, name, changed);
    return changed;
  };

/** What `import` kept of its record. */
export const extraOf = ({ blueprint }: Entity): Readonly<Record<string, unknown>> => blueprint.extra ?? {};

export const listIn = (entity: Entity, key: string): readonly unknown[] =>
  [extraOf(entity)[key] ?? []].flat();

/** Flags as tbaMUD prints them. */
export const flagsText = (names: readonly string[]): string => `${names.join(" ") || "NOBITS"} `;

/** Reads pairs such as `NO_MOB=no-mob`: tbaMUD's name for a flag, and the one that `import` gives it. */
export const flagNames = (pairs: string): ReadonlyMap<string, string> =>
  new Map(
    pairs.split(" ").map((pair) => {
      const [theirs = "", ours = theirs.toLowerCase().replaceAll("_", "-")] = pair.split("=");
      return [theirs, ours];
    }),
  );

export const nextIn = (list: readonly Entity[], entity: Entity): Entity | undefined =>
  list.includes(entity) ? list[list.indexOf(entity) + 1] : undefined;

/** The first object that it holds, or the first with a vnum. */
export const firstHeld: FieldReader = (holder, vnum) =>
  objectsIn(holder).find(({ blueprint }) => !vnum || vnumOf(blueprint) === toNumber(vnum));

export const COMMON_FIELDS: FieldTable = {
  id: ({ id }) => id,
  vnum: ({ blueprint, isPlayer }, vnum) =>
    vnum ? !isPlayer && vnumOf(blueprint) === toNumber(vnum) : vnumOf(blueprint),
  hasattached: (entity, key) => (key && !entity.isPlayer ? attachedKeys(entity).includes(lower(key)) : ""),
};

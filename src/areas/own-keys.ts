import type { Definitions, Detail } from "../world/blueprint.js";
import { cachedBy, type Group, groupsOf } from "../world/groups.js";
import { atOnce, mapSliced, type Sliced } from "../world/slices.js";
import { withNested } from "../world/stock.js";
import { type Component, OWNERS, type Owner } from "./component.js";

const BLUEPRINT = "path kind was name title plural ids description presence details exits contents extra";
const THING = `${BLUEPRINT} extends weight fixed hidden living container surface door text`;

/** The names that the loader itself uses on each part, as keys of a file or as saved properties. */
const OWN_KEYS: Readonly<Record<Owner, string>> = {
  area: "path title start credits help was rooms things doors extra",
  room: THING,
  thing: THING,
  door: `${THING} open locked key`,
  exit: "name to description door hidden",
  detail: "key ids description text hidden details",
  placement: "thing count contents",
};

const OWN = new Map(OWNERS.map((owner) => [owner, new Set(OWN_KEYS[owner].split(" "))]));

export const isOwnKey = (owner: Owner, key: string): boolean =>
  (OWN.get(owner) as Set<string>).has(key) || key in Object.prototype;

/** Throws if a module's component could not be read, before it can spoil the reading of any file. */
export function checkComponent({ key, property = key, on, schema }: Component): void {
  if (typeof key !== "string" || !/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(key))
    throw new Error('A component needs a "key" in small letters, such as "fragile" or "burns-for".');
  if (!Array.isArray(on) || !on.length || !on.every((owner) => OWN.has(owner)))
    throw new Error(`The "on" of the component "${key}" should be a list of some of ${OWNERS.join(", ")}.`);
  if (typeof schema !== "function" && !schema?._zod)
    throw new Error(`The component "${key}" needs a "schema", such as z.number().`);
  if (on.some((owner) => isOwnKey(owner, key) || isOwnKey(owner, property)))
    throw new Error(`"${key}" is one of the engine's own keys. Give the component another.`);
}

function keysOn(owner: Owner, part: object, found: Set<string>): void {
  for (const key in part) if (!isOwnKey(owner, key)) found.add(`${owner} ${key}`);
}

const keysIn = cachedBy((group: Group) => {
  const found = new Set<string>();
  const noteDetail = (detail: Detail): void => {
    keysOn("detail", detail, found);
    detail.details?.forEach(noteDetail);
  };
  for (const blueprint of group) {
    if (blueprint.kind !== "player") keysOn(blueprint.kind, blueprint, found);
    for (const exit of blueprint.exits ?? []) keysOn("exit", exit, found);
    blueprint.details?.forEach(noteDetail);
    for (const placement of withNested(blueprint.contents)) keysOn("placement", placement, found);
  }
  return found;
});

export function* componentKeysSliced(definitions: Definitions): Sliced<Set<string>> {
  const found = new Set<string>();
  for (const area of definitions.areas.values()) keysOn("area", area, found);
  for (const keys of yield* mapSliced(groupsOf(definitions).values(), keysIn))
    for (const key of keys) found.add(key);
  return found;
}

/** Every component's key that these definitions hold data for, each as "thing fragile". */
export const componentKeysIn = cachedBy((definitions: Definitions) =>
  atOnce(componentKeysSliced(definitions)),
);

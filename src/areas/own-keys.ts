import type { Definitions, Detail, Placement } from "../world/blueprint.js";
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

/** Every component's key that these definitions hold data for, each as "thing fragile". */
export function componentKeysIn({ areas, blueprints }: Definitions): Set<string> {
  const found = new Set<string>();
  const note = (owner: Owner, part: object): void => {
    for (const key in part) if (!isOwnKey(owner, key)) found.add(`${owner} ${key}`);
  };
  const noteDetail = (detail: Detail): void => {
    note("detail", detail);
    detail.details?.forEach(noteDetail);
  };
  const notePlacement = (placement: Placement): void => {
    note("placement", placement);
    placement.contents?.forEach(notePlacement);
  };
  for (const area of areas.values()) note("area", area);
  for (const blueprint of blueprints.values()) {
    if (blueprint.kind !== "player") note(blueprint.kind, blueprint);
    for (const exit of blueprint.exits ?? []) note("exit", exit);
    blueprint.details?.forEach(noteDetail);
    blueprint.contents?.forEach(notePlacement);
  }
  return found;
}

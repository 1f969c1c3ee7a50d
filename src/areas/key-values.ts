// Lets builders' selectors and rules read any key of area files by its name.

import type { NameSource, PropertyValue } from "../ospec/properties.js";
import type { Blueprint } from "../world/blueprint.js";
import { Entity } from "../world/entity.js";
import type { World } from "../world/world.js";
import { COMPONENTS, type Component } from "./component.js";

type KeyReader = (blueprint: Blueprint) => unknown;

const KEPT_AS_WRITTEN =
  "kind was plural ids description presence details exits contents fixed hidden surface door text extra";

const OWN_KEYS = new Map<string, KeyReader>([
  ...KEPT_AS_WRITTEN.split(" ").map((key): [string, KeyReader] => [
    key,
    (blueprint) => Reflect.get(blueprint, key),
  ]),
  ["path", ({ path }) => path],
  ["title", ({ kind, name }) => (kind === "room" ? name : undefined)],
  ["container", ({ container }) => container],
  ["key", ({ container, door }) => (container ?? door)?.key],
]);

const isOfBlueprints = ({ on }: Component): boolean =>
  on.some((owner) => owner === "room" || owner === "thing" || owner === "door");

/** The keys of rooms, things and doors that can be read, given these components. */
export const readableKeys = (components: readonly Component[]): string[] => [
  ...OWN_KEYS.keys(),
  ...components.filter(isOfBlueprints).map(({ key }) => key),
];

/** A list of words reads as those words, any other list as its length, and a mapping as true. */
function asValue(value: unknown): PropertyValue | undefined {
  if (!Array.isArray(value))
    return typeof value === "object" ? value !== null : (value as PropertyValue | undefined);
  return value.length && value.every((item) => typeof item === "string") ? value.join(", ") : value.length;
}

/** A key that is written `sells-at` may be kept as `sellsAt`. */
function inside(read: KeyReader, key: string): KeyReader {
  const spellings = [key, key.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())];
  return (blueprint) => {
    const mapping = read(blueprint);
    if (typeof mapping !== "object" || mapping === null) return undefined;
    for (const spelling of spellings)
      if (Object.hasOwn(mapping, spelling)) return Reflect.get(mapping, spelling);
    return undefined;
  };
}

function isUsed(world: World, read: KeyReader): boolean {
  for (const blueprint of world.definitions.blueprints.values()) {
    world.work.spend(2);
    if (read(blueprint) !== undefined) return true;
  }
  return false;
}

/** A key inside another, such as `stats.level`, is known if some blueprint has it. */
export const AREA_KEYS: NameSource = {
  name: "area-keys",
  names: (world) => readableKeys(world.registry(COMPONENTS).all()),
  readerOf(world, name) {
    const [first = "", ...inner] = name.split(".");
    const component = world.registry(COMPONENTS).get(first);
    const outer = OWN_KEYS.get(first) ?? (component && isOfBlueprints(component) ? component.of : undefined);
    const read = outer && inner.reduce(inside, outer);
    if (!read || (inner.length && !isUsed(world, read))) return undefined;
    return (holder) => (holder instanceof Entity ? asValue(read(holder.blueprint)) : undefined);
  },
};

// Finds triggers, rooms and things by their numbers. Each index is made when it is first needed.
import {
  areaOf,
  type Blueprint,
  cachedBy,
  type Definitions,
  fold,
  isConfined,
  type World,
} from "../../../sdk.js";
import { attachKey, triggersKey } from "./components.js";
import { toNumber, unseal } from "./language/words.js";
import { hasType, type OwnerKind, type Trigger } from "./types.js";

export function perDefinitions<T>(make: (definitions: Definitions) => T): (world: World) => T {
  const cached = cachedBy(make);
  return ({ definitions }) => cached(definitions);
}

/** What several areas may each have one of. */
type Index<T> = ReadonlyMap<string, readonly (readonly [area: string, value: T])[]>;

function indexed<T>(entries: Iterable<readonly [key: string, area: string, value: T]>): Index<T> {
  const index = new Map<string, [string, T][]>();
  for (const [key, area, value] of entries)
    index.get(key)?.push([area, value]) ?? index.set(key, [[area, value]]);
  return index;
}

/** An area's own comes first. What a confined area defines counts only for itself. */
function lookUp<T>(world: World, index: Index<T>, key: string, from: string): T | undefined {
  const entries = index.get(key) ?? [];
  return (entries.find(([area]) => area === from) ?? entries.find(([area]) => !isConfined(world, area)))?.[1];
}

const triggerIndex = perDefinitions(({ areas }) =>
  indexed(
    [...areas.values()].flatMap(
      (area) => triggersKey.of(area)?.map((each) => [each.key, area.path, each] as const) ?? [],
    ),
  ),
);

export const hasTriggers = perDefinitions(({ areas }) => [...areas.values()].some(triggersKey.of));

/** A confined area has only its own, or its authors could read another's by attaching and tracing it. */
export const findTrigger = (world: World, key: string, from: string): Trigger | undefined =>
  isConfined(world, from)
    ? triggerIndex(world)
        .get(key)
        ?.find(([area]) => area === from)?.[1]
    : lookUp(world, triggerIndex(world), key, from);

/** The number that ends its key, as in `3001` and `pebble-3000`, or else -1. */
export const vnumOf = ({ path, kind }: Blueprint): number =>
  kind === "player" ? -1 : Number(/[/-](\d+)$/.exec(path)?.[1] ?? -1);

const kindOfBlueprint = ({ kind, living }: Blueprint): string =>
  kind !== "thing" ? kind : living ? "character" : "object";

const blueprintIndex = perDefinitions(({ blueprints }) =>
  indexed(
    [...blueprints.values()]
      .filter((each) => vnumOf(each) >= 0)
      .map((each) => [`${kindOfBlueprint(each)} ${vnumOf(each)}`, areaOf(each.path), each] as const),
  ),
);

/** By its vnum. A script's own words may also give its key or its path, but a player's may not. */
export function findBlueprint(
  world: World,
  kind: OwnerKind,
  name: string,
  from: string,
): Blueprint | undefined {
  if (/^\d/.test(unseal(name)))
    return lookUp(world, blueprintIndex(world), `${kind} ${toNumber(name)}`, from);
  const blueprint = world.blueprint(fold(name.startsWith("/") ? name : `${from}/${name}`));
  return blueprint && kindOfBlueprint(blueprint) === kind ? blueprint : undefined;
}

/** The blueprints with a trigger that runs even while no player is in their area. */
export const globalOwners = perDefinitions(({ areas, blueprints }) => {
  const keys = new Set(
    [...areas.values()]
      .flatMap((area) => triggersKey.of(area) ?? [])
      .flatMap((each) => (hasType(each, each.for, "global") ? each.key : [])),
  );
  return keys.size
    ? [...blueprints.values()].filter((each) => attachKey.of(each)?.some((key) => keys.has(key)))
    : [];
});

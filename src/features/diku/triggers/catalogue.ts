// Finds triggers, rooms and things by their numbers. Each index is made when it is first needed.
import {
  append,
  areaOf,
  type Blueprint,
  blueprintsWhere,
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
type Rivals<T> = readonly (readonly [area: string, value: T])[];

/** An area's own comes first. What a confined area defines counts only for itself. */
const choose = <T>(world: World, rivals: Rivals<T>, from: string): T | undefined =>
  (rivals.find(([area]) => area === from) ?? rivals.find(([area]) => !isConfined(world, area)))?.[1];

const triggerIndex = perDefinitions(({ areas }) => {
  const index = new Map<string, [area: string, value: Trigger][]>();
  for (const area of areas.values())
    for (const each of triggersKey.of(area) ?? []) append(index, each.key, [area.path, each]);
  return index;
});

export const hasTriggers = perDefinitions(({ areas }) => [...areas.values()].some(triggersKey.of));

/** A confined area has only its own, or its authors could read another's by attaching and tracing it. */
export const findTrigger = (world: World, key: string, from: string): Trigger | undefined =>
  isConfined(world, from)
    ? triggerIndex(world)
        .get(key)
        ?.find(([area]) => area === from)?.[1]
    : choose(world, triggerIndex(world).get(key) ?? [], from);

const vnumIn = (path: string): number => Number(/[/-](\d+)$/.exec(path)?.[1] ?? -1);

/** The number that ends its key, as in `3001` and `pebble-3000`, or else -1. */
export const vnumOf = ({ path, kind }: Blueprint): number => (kind === "player" ? -1 : vnumIn(path));

const kindOfBlueprint = ({ kind, living }: Blueprint): string =>
  kind !== "thing" ? kind : living ? "character" : "object";

/** Paths by their vnums, which a room, a character and an object may share. No blueprint is parsed to make it. */
const pathsByVnum = perDefinitions(({ blueprints }) => {
  const index = new Map<number, string[]>();
  for (const path of blueprints.keys()) append(index, vnumIn(path), path);
  index.delete(-1);
  return index;
});

export const withVnum = (world: World, vnum: number): Blueprint[] =>
  (pathsByVnum(world).get(vnum) ?? []).map((path) => world.blueprint(path) as Blueprint);

export const highestVnum = (world: World): number =>
  [...pathsByVnum(world).keys()].reduce((highest, vnum) => Math.max(highest, vnum), -1);

/** By its vnum. A script's own words may also give its key or its path, but a player's may not. */
export function findBlueprint(
  world: World,
  kind: OwnerKind,
  name: string,
  from: string,
): Blueprint | undefined {
  if (/^\d/.test(unseal(name))) {
    const numbered = withVnum(world, toNumber(name)).filter((each) => kindOfBlueprint(each) === kind);
    return choose(
      world,
      numbered.map((each) => [areaOf(each.path), each]),
      from,
    );
  }
  const blueprint = world.blueprint(fold(name.startsWith("/") ? name : `${from}/${name}`));
  return blueprint && kindOfBlueprint(blueprint) === kind ? blueprint : undefined;
}

/** The blueprints with a trigger that runs even while no player is in their area. */
export const globalOwners = perDefinitions((definitions) => {
  const keys = new Set(
    [...definitions.areas.values()]
      .flatMap((area) => triggersKey.of(area) ?? [])
      .flatMap((each) => (hasType(each, each.for, "global") ? each.key : [])),
  );
  return keys.size
    ? blueprintsWhere({ definitions }, attachKey.of).filter((each) =>
        attachKey.of(each)?.some((key) => keys.has(key)),
      )
    : [];
});

// An edit replaces the definitions, but the groups of the areas that it leaves alone are the same arrays as before.
// So what is worked out from a group can be kept, and two versions can be compared without going through them all.

import { areaOf, type Blueprint, type Definitions } from "./blueprint.js";
import { LazyMap } from "./lazy-map.js";
import { append } from "./lists.js";
import type { Sliced } from "./slices.js";

/** The blueprints of one area, in order. */
export type Group = readonly Blueprint[];

type Blueprints = Definitions["blueprints"];

/**
 * Wraps a function so that it computes its result once for each object, and keeps it for as long as that object
 * lives. The object must never change.
 */
export function cachedBy<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

export const isSameList = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const GROUPS = new WeakMap<Blueprints, ReadonlyMap<string, Group>>();

/** By the path of each area that has any blueprints. */
export function groupsOf({ blueprints }: Definitions): ReadonlyMap<string, Group> {
  const known = GROUPS.get(blueprints);
  if (known) return known;
  const groups = new Map<string, Blueprint[]>();
  for (const [path, blueprint] of blueprints) append(groups, areaOf(path), blueprint);
  GROUPS.set(blueprints, groups);
  return groups;
}

/** The `blueprints` for definitions that are to have these very groups. */
export function* joinGroups(groups: ReadonlyMap<string, Group>): Sliced<Blueprints> {
  const blueprints = new Map<string, Blueprint>();
  for (const group of groups.values()) {
    for (const blueprint of group) blueprints.set(blueprint.path, blueprint);
    yield;
  }
  GROUPS.set(blueprints, groups);
  return blueprints;
}

/** A blueprint from a saved world, which is parsed when it is first asked for. */
export interface StoredBlueprint {
  readonly keys: readonly string[];
  readonly blueprint: Blueprint;
}

const STORED = new WeakMap<Blueprints, ReadonlyMap<string, readonly StoredBlueprint[]>>();

const parsed = ({ blueprint }: StoredBlueprint): Blueprint => blueprint;

/** The `blueprints` for definitions that come from a saved world. */
export function storedBlueprints(byPath: ReadonlyMap<string, StoredBlueprint>): Blueprints {
  const blueprints = new LazyMap(byPath, parsed);
  const byArea = new Map<string, StoredBlueprint[]>();
  byPath.forEach((stored, path) => void append(byArea, areaOf(path), stored));
  STORED.set(blueprints, byArea);
  GROUPS.set(
    blueprints,
    new LazyMap(
      byArea,
      cachedBy((group) => group.map(parsed)),
    ),
  );
  return blueprints;
}

/** For definitions from a saved world, the blueprints that have any of these keys. No others are parsed. */
export function storedWithKeys(
  { blueprints }: Definitions,
  wanted: readonly string[],
): Blueprint[] | undefined {
  const byArea = STORED.get(blueprints);
  // Many blueprints share each list of keys.
  const fits = cachedBy((keys: readonly string[]) => wanted.some((key) => keys.includes(key)));
  return (
    byArea && [...byArea.values()].flatMap((group) => group.filter(({ keys }) => fits(keys)).map(parsed))
  );
}

/** One edit asks this several times, between turns and in the one that merges it. */
const differences = cachedBy((these: Definitions) =>
  cachedBy((those: Definitions) => differing(these, those)),
);

/** The blueprints of `these` that `those` lack, or have another version of. */
export const blueprintsNotIn = (these: Definitions, those: Definitions): Blueprint[] => [
  ...differences(these)(those),
];

function differing(these: Definitions, those: Definitions): Blueprint[] {
  if (these === those) return [];
  const others = groupsOf(those);
  return [...groupsOf(these)].flatMap(([area, group]) =>
    others.get(area) === group ? [] : group.filter((each) => those.blueprints.get(each.path) !== each),
  );
}

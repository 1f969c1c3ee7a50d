import type { Blueprint, Definitions } from "../blueprint.js";
import { cachedBy, type Group, groupsOf, isSameList, joinGroups } from "../groups.js";
import { sortedJson } from "../json.js";
import { atOnce, type Sliced } from "../slices.js";

/** After a restart the world has the saved copy of each area, group and blueprint, and the loader its own, for good. */
const TWINS = new WeakMap<object, object>();

/**
 * Compares as JSON, since what has been saved has been through that, and has no prototypes and no `undefined`. The order
 * of keys does not count: it depends on how a file was written, and on the release that read it.
 */
const isSameData = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b) || sortedJson(a) === sortedJson(b);

function readsAlike<T extends object>(known: T | undefined, loaded: T): known is T {
  if (!known) return false;
  if (known === loaded || TWINS.get(loaded) === known) return true;
  if (!isSameData(known, loaded)) return false;
  TWINS.set(loaded, known);
  return true;
}

function reusingGroup(current: Definitions, known: Group | undefined, group: Group): Group {
  if (known && (known === group || TWINS.get(group) === known)) return known;
  const reused = group.map((blueprint): Blueprint => {
    const before = current.blueprints.get(blueprint.path);
    return readsAlike(before, blueprint) ? before : blueprint;
  });
  const twin = [known, group].find((each) => each && isSameList(each, reused)) ?? reused;
  TWINS.set(group, twin);
  return twin;
}

/** An edit asks the same between turns and then in one. */
const resultsFor = cachedBy((_next: Definitions) => new WeakMap<Definitions, Definitions>());

export function* reusingSliced(current: Definitions, next: Definitions): Sliced<Definitions> {
  const result = next === current ? current : resultsFor(next).get(current);
  if (result) return result;
  const known = groupsOf(current);
  const groups = new Map<string, Group>();
  let isSame =
    current.start === next.start &&
    current.blueprints.size === next.blueprints.size &&
    current.areas.size === next.areas.size;
  for (const [area, group] of groupsOf(next)) {
    const reused = reusingGroup(current, known.get(area), group);
    groups.set(area, reused);
    isSame &&=
      reused === known.get(area) || reused.every((each) => current.blueprints.get(each.path) === each);
    yield;
  }
  for (const [path, area] of next.areas) {
    isSame &&= readsAlike(current.areas.get(path), area);
    yield;
  }
  let reused = isSame ? current : next;
  if (!isSame && !isSameList([...groups.values()], [...groupsOf(next).values()]))
    reused = { ...next, blueprints: yield* joinGroups(groups) };
  resultsFor(next).set(current, reused);
  return reused;
}

/** `next`, with the very objects of `current` wherever they read the same. It is `current` if all do. */
export const reusing = (current: Definitions, next: Definitions): Definitions =>
  atOnce(reusingSliced(current, next));

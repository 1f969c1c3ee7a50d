import { areaOf, type Blueprint } from "../blueprint.js";
import type { Entity } from "../entity.js";
import { COPY } from "../fields.js";
import { groupsOf } from "../groups.js";
import { copiedPlaces, isPlace } from "../places.js";
import type { World } from "../world.js";

/** The area that most of these places are from. An edit may have moved a few to another file. */
function commonestArea(places: readonly Entity[]): string {
  const counts = new Map<string, number>();
  for (const { path } of places) counts.set(areaOf(path), (counts.get(areaOf(path)) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}

/**
 * Gives each copy of an edited area the rooms and doors that the area now has, and returns those, still empty. Any
 * that no longer belongs in a copy is added to `doomed`.
 */
export function completeCopies(
  world: World,
  edited: readonly Blueprint[],
  doomed: Map<Entity, string | undefined>,
): Entity[] {
  if (!world.places.hasCopies) return [];
  const copies = new Set<number | undefined>();
  for (const area of new Set(edited.filter(isPlace).map(({ path }) => areaOf(path))))
    for (const { path } of groupsOf(world.definitions).get(area)?.filter(isPlace) ?? [])
      for (const place of world.instances(path)) copies.add(place.get(COPY));
  const made: Entity[] = [];
  for (const copy of copies) {
    if (copy === undefined) continue;
    const kept = world.places.inCopy(copy).filter((each) => !doomed.has(each) && world.blueprint(each.path));
    const missing = new Set(copiedPlaces(world.definitions, commonestArea(kept)));
    for (const place of kept) if (!missing.delete(place.blueprint)) doomed.set(place, undefined);
    for (const blueprint of missing) made.push(world.create(blueprint, undefined, copy));
  }
  return made;
}

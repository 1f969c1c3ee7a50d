import type { Blueprint, Definitions } from "./blueprint.js";
import { cachedBy, type Group, groupsOf, storedWithKeys } from "./groups.js";

type Test = (blueprint: Blueprint) => unknown;

const KEYS = new WeakMap<Test, readonly string[]>();

/**
 * Declares that a test passes only blueprints that have one of these keys, as a component's `of` does. `blueprintsWhere`
 * then need not parse the other blueprints of a saved world.
 */
export function onlyWithKeys<T extends (blueprint: Blueprint) => unknown>(
  keys: readonly string[],
  test: T,
): T {
  KEYS.set(test, keys);
  return test;
}

const finderFor = cachedBy((test: Test) => {
  const inGroup = cachedBy((group: Group) => group.filter(test));
  const keys = KEYS.get(test);
  return cachedBy(
    (definitions: Definitions) =>
      (keys && storedWithKeys(definitions, keys)?.filter(test)) ??
      [...groupsOf(definitions).values()].flatMap(inGroup),
  );
});

/**
 * Lists the blueprints of a world that pass a test, such as a component's `of`. Pass the same function each time: its
 * answers are kept until an area changes.
 */
export const blueprintsWhere = (
  world: { readonly definitions: Definitions },
  test: Test,
): readonly Blueprint[] => finderFor(test)(world.definitions);

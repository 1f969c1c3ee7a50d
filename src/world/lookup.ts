import type { Blueprint, Definitions } from "./blueprint.js";
import { cachedBy, type Group, groupsOf } from "./groups.js";

type Test = (blueprint: Blueprint) => unknown;

const finderFor = cachedBy((test: Test) => {
  const inGroup = cachedBy((group: Group) => group.filter(test));
  return cachedBy((definitions: Definitions) => [...groupsOf(definitions).values()].flatMap(inGroup));
});

/**
 * Lists the blueprints of a world that pass a test, such as a component's `of`. Pass the same function each time: its
 * answers are kept until an area changes.
 */
export const blueprintsWhere = (
  world: { readonly definitions: Definitions },
  test: Test,
): readonly Blueprint[] => finderFor(test)(world.definitions);

import type { Blueprint, Definitions } from "./blueprint.js";
import { cachedBy, type Group, groupsOf } from "./groups.js";

type Test = (blueprint: Blueprint) => unknown;

const finderFor = cachedBy((test: Test) => {
  const inGroup = cachedBy((group: Group) => group.filter(test));
  return cachedBy((definitions: Definitions) => [...groupsOf(definitions).values()].flatMap(inGroup));
});

/** The blueprints of a world that pass a test, such as a component's `of`. It is asked again only of an area that changes. */
export const blueprintsWhere = (
  world: { readonly definitions: Definitions },
  test: Test,
): readonly Blueprint[] => finderFor(test)(world.definitions);

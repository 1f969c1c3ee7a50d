import type { Blueprint, Definitions } from "./blueprint.js";
import type { World } from "./world.js";

type Test = (blueprint: Blueprint) => unknown;

const FOUND = new WeakMap<Definitions, WeakMap<Test, readonly Blueprint[]>>();

/** The blueprints that pass a test, such as a component's `of`. It is asked again only when the area files change. */
export function blueprintsWhere({ definitions }: World, test: Test): readonly Blueprint[] {
  const known = FOUND.get(definitions)?.get(test);
  if (known) return known;
  const found = [...definitions.blueprints.values()].filter(test);
  FOUND.set(
    definitions,
    (FOUND.get(definitions) ?? new WeakMap<Test, readonly Blueprint[]>()).set(test, found),
  );
  return found;
}

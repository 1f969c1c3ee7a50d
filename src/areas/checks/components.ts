import { types } from "node:util";
import { mapSliced, type Sliced } from "../../world/slices.js";
import type { CheckContext, Component, ComponentUse } from "../component.js";
import { type Draft, locationOf } from "../draft.js";
import type { LinkedArea } from "../link.js";

type Uses = ReadonlyMap<Component, readonly ComponentUse<unknown>[]>;

/** An area is linked afresh when the components change, so it is key enough. */
const USES = new WeakMap<LinkedArea, Uses>();

function usesIn(area: LinkedArea, checked: readonly Component[]): Uses {
  const known = USES.get(area);
  if (known) return known;
  const written = new Set(area.blueprints.flatMap(Object.keys));
  const uses = new Map(
    checked.filter(({ property }) => written.has(property)).map((each) => [each, usesOf(each, area)]),
  );
  USES.set(area, uses);
  return uses;
}

function usesOf(component: Component, { drafts, blueprints }: LinkedArea): ComponentUse<unknown>[] {
  const { key, property } = component;
  const uses: ComponentUse<unknown>[] = [];
  blueprints.forEach((blueprint, index) => {
    const value = component.of(blueprint);
    if (value === undefined) return;
    const draft = drafts[index] as Draft;
    uses.push({
      value,
      blueprint,
      draft,
      isInherited: !(property in draft.written),
      locate: (inner) => (inner && draft.locations?.[`${key}.${inner}`]) || locationOf(draft, key),
    });
  });
  return uses;
}

/** Runs each component's own check. Returns the paths of the locks that need no key. */
export function* checkComponents(
  components: readonly Component[],
  context: Omit<CheckContext<unknown>, "uses" | "needsNoKey">,
): Sliced<Set<string>> {
  const keyless = new Set<string>();
  const needsNoKey = (path: string): void => void keyless.add(path);
  const checked = components.filter(({ check }) => check);
  const byArea = yield* mapSliced(context.world.byArea.values(), (area) => usesIn(area, checked));
  for (const component of checked) {
    yield;
    const uses = ([] as ComponentUse<unknown>[]).concat(...byArea.map((each) => each.get(component) ?? []));
    try {
      const rest: unknown = component.check?.({ ...context, uses, needsNoKey });
      if (types.isGeneratorObject(rest)) yield* rest as Sliced;
    } catch (error) {
      const location = uses[0]?.locate() ?? context.world.files[0]?.source.at(0);
      if (location)
        context.problems.push(
          location.error(`The check of "${component.key}" failed: ${(error as Error)?.message}`),
        );
    }
  }
  return keyless;
}

import type { Blueprint } from "../../world/blueprint.js";
import type { CheckContext, Component, ComponentUse } from "../component.js";
import { locationOf } from "../draft.js";
import type { Linked } from "../link.js";

function usesOf(component: Component, world: Linked): ComponentUse<unknown>[] {
  const { key, property } = component;
  const uses: ComponentUse<unknown>[] = [];
  for (const draft of world.drafts.values()) {
    const blueprint = world.blueprints.get(draft.path) as Blueprint;
    const value = component.of(blueprint);
    if (value === undefined) continue;
    uses.push({
      value,
      blueprint,
      draft,
      isInherited: !(property in draft.written),
      locate: (inner) => draft.locations?.[`${key}.${inner}`] ?? locationOf(draft, key),
    });
  }
  return uses;
}

/** Runs each component's own check. Returns the paths of the locks that need no key. */
export function checkComponents(
  components: readonly Component[],
  context: Omit<CheckContext<unknown>, "uses" | "needsNoKey">,
): Set<string> {
  const keyless = new Set<string>();
  const needsNoKey = (path: string): void => void keyless.add(path);
  for (const component of components) {
    if (!component.check) continue;
    const uses = usesOf(component, context.world);
    try {
      component.check({ ...context, uses, needsNoKey });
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

import { type Blueprint, type Definitions, isInAHome } from "../blueprint.js";
import { blueprintsNotIn, groupsOf } from "../groups.js";
import type { Renames } from "./renames.js";

export interface Changes {
  readonly added: readonly Blueprint[];
  readonly changed: readonly Blueprint[];
  readonly renamed: readonly { readonly from: string; readonly to: Blueprint }[];
  readonly removed: readonly Blueprint[];
}

/** `next` must have been through `reusing`. A key that changes its kind is removed and added. */
export function compare(current: Definitions, next: Definitions, renames: Renames): Changes {
  const heirs = new Set(renames.values());
  const isIn = ({ blueprints }: Definitions, { path, kind }: Blueprint): boolean =>
    blueprints.get(path)?.kind === kind;
  const fresh = blueprintsNotIn(next, current);
  return {
    added: fresh.filter((each) => !isIn(current, each) && !heirs.has(each.path)),
    changed: fresh.filter((each) => isIn(current, each)),
    renamed: [...renames].map(([from, to]) => ({ from, to: next.blueprints.get(to) as Blueprint })),
    removed: blueprintsNotIn(current, next).filter((each) => !isIn(next, each) && !renames.has(each.path)),
  };
}

/**
 * Whether `next` is plainly not an edit of `current`: no area keeps both its name and its title, and less
 * than a tenth of the smaller one's keys are in the other. Builders' homes do not count, as any world may have them.
 */
export function isAnotherWorld(current: Definitions, next: Definitions): boolean {
  const isOwn = ({ path }: { path: string }): boolean => !isInAHome(path);
  // Many worlds have the same ruleset, which is an area with nothing in it.
  const peopled = groupsOf(next);
  if (
    [...next.areas.values()].some(
      (area) => isOwn(area) && peopled.has(area.path) && current.areas.get(area.path)?.title === area.title,
    )
  )
    return false;
  const before = [...current.blueprints.values()].filter(isOwn);
  const after = [...next.blueprints.values()].filter(isOwn);
  const kept = after.filter(({ path, was = [] }) =>
    [path, ...was].some((known) => current.blueprints.has(known)),
  );
  return before.length > 0 && kept.length * 10 < Math.max(1, Math.min(before.length, after.length));
}

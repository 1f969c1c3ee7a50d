import { isDeepStrictEqual } from "node:util";
import type { Blueprint, Definitions } from "../blueprint.js";
import { areaOf } from "../blueprint.js";
import type { Renames } from "./renames.js";

export interface Changes {
  readonly added: readonly Blueprint[];
  readonly changed: readonly Blueprint[];
  readonly renamed: readonly { readonly from: string; readonly to: Blueprint }[];
  readonly removed: readonly Blueprint[];
}

/** After a restart the world has the saved copy of each blueprint and the loader its own, for good. */
const TWINS = new WeakMap<Blueprint, Blueprint>();

/** What has been saved has been through JSON, which keeps no prototype and no `undefined`. */
const isSameData = (a: unknown, b: unknown): boolean =>
  isDeepStrictEqual(a, b) || JSON.stringify(a) === JSON.stringify(b);

const isSameAreas = ({ areas }: Definitions, next: Definitions): boolean =>
  areas.size === next.areas.size &&
  [...areas].every(([path, area]) => isSameData(area, next.areas.get(path)));

function readsAlike(known: Blueprint, blueprint: Blueprint): boolean {
  if (known === blueprint || TWINS.get(blueprint) === known) return true;
  if (!isSameData(known, blueprint)) return false;
  TWINS.set(blueprint, known);
  return true;
}

/** `next`, with the very objects of `current` wherever they read the same. It is `current` if all do. */
export function reusing(current: Definitions, next: Definitions): Definitions {
  if (next === current) return current;
  let blueprints: Map<string, Blueprint> | undefined;
  let same = current.start === next.start && current.blueprints.size === next.blueprints.size;
  for (const [path, blueprint] of next.blueprints) {
    const known = current.blueprints.get(path);
    const isKnown = known !== undefined && readsAlike(known, blueprint);
    same &&= isKnown;
    if (!isKnown || known === blueprint) continue;
    blueprints ??= new Map(next.blueprints);
    blueprints.set(path, known);
  }
  if (same && isSameAreas(current, next)) return current;
  return blueprints ? { ...next, blueprints } : next;
}

/** `next` must have been through `reusing`. A key that changes its kind is removed and added. */
export function compare(current: Definitions, next: Definitions, renames: Renames): Changes {
  const heirs = new Set(renames.values());
  const [added, changed, removed]: [Blueprint[], Blueprint[], Blueprint[]] = [[], [], []];
  let kept = 0;
  for (const [path, blueprint] of next.blueprints) {
    const before = current.blueprints.get(path);
    if (before?.kind === blueprint.kind) {
      kept++;
      if (before !== blueprint) changed.push(blueprint);
    } else if (!heirs.has(path)) added.push(blueprint);
  }
  for (const [path, blueprint] of kept < current.blueprints.size ? current.blueprints : [])
    if (next.blueprints.get(path)?.kind !== blueprint.kind && !renames.has(path)) removed.push(blueprint);
  const renamed = [...renames].map(([from, to]) => ({ from, to: next.blueprints.get(to) as Blueprint }));
  return { added, changed, renamed, removed };
}

/**
 * Whether `next` is plainly not an edit of `current`: no area keeps both its name and its title, and less
 * than a tenth of the smaller one's keys are in the other. Builders' homes do not count, as any world may have them.
 */
export function isAnotherWorld(current: Definitions, next: Definitions): boolean {
  const isOwn = ({ path }: { path: string }): boolean => !path.startsWith("/home/");
  // Many worlds have the same ruleset, which is an area with nothing in it.
  const peopled = new Set(Array.from(next.blueprints.keys(), areaOf));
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

import { isDeepStrictEqual } from "node:util";
import { CONFINED_AREAS, isConfined, isConfinedArea } from "../authority.js";
import { areaOf, type Blueprint, type Definitions, withOwnKeys } from "../blueprint.js";
import type { Entity } from "../entity.js";
import { COPY } from "../fields.js";
import { clonesOf } from "../places.js";
import { isSettled } from "../settled.js";
import type { World } from "../world.js";
import { type Renames, translate } from "./renames.js";

export const canHold = ({ kind, container, surface, living }: Blueprint): boolean =>
  kind === "room" || Boolean(container || surface || living);

const isAlike = (a: Blueprint, b: Blueprint): boolean =>
  isDeepStrictEqual({ ...a, was: [] }, { ...b, was: [] });

/** Call this before the definitions are replaced. The function that it returns says whether an area was confined then. */
export function confinementBefore(world: World): (area: string) => boolean {
  const { areas } = world.definitions;
  return (path) => {
    const area = areas.get(path);
    return area ? isConfinedArea(area) : world.records.get(CONFINED_AREAS, path) === true;
  };
}

/**
 * Trust is given to what the files now say, so a clone that gains it takes that version. One that they no longer
 * define moves to an area of its own, which has no file and stays confined.
 */
function trustedVersion(world: World, old: Blueprint, path: string): Blueprint {
  const current = world.blueprint(path);
  if (current?.kind === "thing") return current;
  const area = areaOf(old.path);
  world.records.set(CONFINED_AREAS, `${area} (retired)`, true);
  return { ...old, path: `${area} (retired)${old.path.slice(area.length)}` };
}

/** The version that clones of `old` have after a merge. One that is "settled" follows only a rename. */
function nextVersion(world: World, old: Blueprint, renames: Renames, update: boolean | "settled"): Blueprint {
  if (world.blueprint(old.path) === old) return old;
  // A stale chest must still take its key, though that has been renamed.
  const kept = translate(old, renames);
  const current = world.blueprint(kept.path);
  if (!current) return kept;
  // The key now names a room or a door, which has to be the only thing at its path.
  if (current.kind !== "thing") return { ...kept, path: `${kept.path} (retired)` };
  if (kept.ownKeys && update !== "settled") {
    const own = kept.ownKeys.map((key) => [key, kept[key as keyof Blueprint]]);
    const next = withOwnKeys(current, Object.fromEntries(own));
    return isAlike(kept, next) ? kept : next;
  }
  if (update === true || isAlike(kept, current)) return current;
  if (update === "settled" || !canHold(kept) || isDeepStrictEqual(kept.contents, current.contents))
    return kept;
  // What is placed where follows the files at once, or a thing moved out of a stale box would exist twice.
  const { contents: _, ...rest } = kept;
  const restocked = current.contents ? { ...rest, contents: current.contents } : rest;
  return isAlike(restocked, current) ? current : restocked;
}

export interface Rebased {
  /** The blueprint that each changed entity had before. */
  readonly former: Map<Entity, Blueprint>;
  /** Rooms and doors that are no longer defined, with any that takes their place. */
  readonly doomed: Map<Entity, string | undefined>;
  /** Clones left on an earlier version. */
  readonly stale: Entity[];
}

/** Gives every entity the version that it should have under the world's new definitions. */
export function rebaseAll(
  world: World,
  before: Definitions,
  renames: Renames,
  updates: (path: string) => boolean,
  wasConfined: (area: string) => boolean,
): Rebased {
  const result: Rebased = { former: new Map(), doomed: new Map(), stale: [] };
  const versions = new Map<Blueprint, Blueprint>();
  const settled = new Map<Blueprint, Blueprint>();
  for (const entity of world.outdated()) {
    const old = entity.blueprint;
    let next: Blueprint | undefined;
    const path = renames.get(old.path) ?? old.path;
    const isTrusted = world.definitions.areas.has(areaOf(path)) && !isConfined(world, areaOf(path));
    const gainsTrust = isTrusted && wasConfined(areaOf(old.path));
    const staysSettled = !gainsTrust && isSettled(entity);
    if (staysSettled) {
      next = settled.get(old) ?? nextVersion(world, old, renames, "settled");
      settled.set(old, next);
    } else if (entity.isClone) {
      next =
        versions.get(old) ??
        (gainsTrust ? trustedVersion(world, old, path) : nextVersion(world, old, renames, updates(path)));
      versions.set(old, next);
    } else if (!before.blueprints.has(old.path) && !world.blueprint(path)) {
      // A module or a script made this room or door. No file defined it, so no edit takes it away.
      next = translate(old, renames);
    } else {
      const heir = renames.get(old.path);
      const isTaken =
        heir !== undefined &&
        [...clonesOf(world, heir, entity.get(COPY))].some((other) => other.blueprint.kind === old.kind);
      next = world.blueprint(heir ?? old.path);
      if (isTaken || next?.kind !== old.kind) {
        result.doomed.set(entity, heir);
        continue;
      }
    }
    if (next !== old) result.former.set(entity, old);
    world.rebase(entity, next);
    if (entity.isStale && !staysSettled) result.stale.push(entity);
  }
  return result;
}

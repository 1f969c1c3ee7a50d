import { isDeepStrictEqual } from "node:util";
import type { Blueprint } from "../blueprint.js";
import type { Entity } from "../entity.js";
import type { World } from "../world.js";
import { type Renames, translate } from "./renames.js";

export const canHold = ({ kind, container, surface, living }: Blueprint): boolean =>
  kind === "room" || Boolean(container || surface || living);

/** A door that a script put up. No file defines it, or takes it away. */
const isMadeInPlay = ({ blueprint }: Entity): boolean =>
  blueprint.kind === "door" && blueprint.path.startsWith("/-/");

const isAlike = (a: Blueprint, b: Blueprint): boolean =>
  isDeepStrictEqual({ ...a, was: [] }, { ...b, was: [] });

/** The version that clones of `old` have after a merge. */
function nextVersion(world: World, old: Blueprint, renames: Renames, update: boolean): Blueprint {
  if (world.blueprint(old.path) === old) return old;
  // A stale chest must still take its key, though that has been renamed.
  const kept = translate(old, renames);
  const current = world.blueprint(kept.path);
  if (!current) return kept;
  // The key now names a room or a door, which has to be the only thing at its path.
  if (current.kind !== "thing") return { ...kept, path: `${kept.path} (retired)` };
  if (update || isAlike(kept, current)) return current;
  if (!canHold(kept) || isDeepStrictEqual(kept.contents, current.contents)) return kept;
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
export function rebaseAll(world: World, renames: Renames, updates: (path: string) => boolean): Rebased {
  const result: Rebased = { former: new Map(), doomed: new Map(), stale: [] };
  const versions = new Map<Blueprint, Blueprint>();
  for (const entity of world.outdated()) {
    if (isMadeInPlay(entity)) continue;
    const old = entity.blueprint;
    let next: Blueprint | undefined;
    if (entity.isClone) {
      next =
        versions.get(old) ?? nextVersion(world, old, renames, updates(renames.get(old.path) ?? old.path));
      versions.set(old, next);
    } else {
      const heir = renames.get(old.path);
      const isTaken =
        heir !== undefined && [...world.instances(heir)].some((other) => other.blueprint.kind === old.kind);
      next = world.blueprint(heir ?? old.path);
      if (isTaken || next?.kind !== old.kind) {
        result.doomed.set(entity, heir);
        continue;
      }
    }
    if (next !== old) result.former.set(entity, old);
    world.rebase(entity, next);
    if (entity.isStale) result.stale.push(entity);
  }
  return result;
}

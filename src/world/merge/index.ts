import { isDeepStrictEqual } from "node:util";
import type { Blueprint, Definitions } from "../blueprint.js";
import type { Entity } from "../entity.js";
import type { World } from "../world.js";
import { type Changes, compare } from "./compare.js";
import { completeCopies } from "./copies.js";
import { findRenames, translateSaved } from "./renames.js";
import { Restocking } from "./restock.js";
import { reusing } from "./reuse.js";
import { type Displaced, demolish, settle } from "./settle.js";
import { OldSlots } from "./slots.js";
import { confinementBefore, rebaseAll } from "./versions.js";

export { isAnotherWorld } from "./compare.js";
export { reusing, reusingSliced } from "./reuse.js";

export interface MergeOptions {
  /** Whether clones take the new version of their blueprint, as at a restart, or become stale. With "changed", those that were stale already stay so. */
  readonly updateClones: boolean | "changed";
}

export interface MergeReport extends Changes {
  /** Clones that were given the current version of their blueprint. */
  readonly updated: number;
  /** Clones that now have an earlier one. */
  readonly stale: number;
  /** Characters whose room is gone. The caller tells those who are connected. */
  readonly displaced: readonly Displaced[];
}

/**
 * Brings a living world into line with edited definitions: what no one has touched follows them, and
 * nothing that a player has moved is lost. It runs in the caller's transaction, so rolling that
 * back makes it a dry run. If nothing differs, it writes nothing.
 */
export function mergeDefinitions(world: World, next: Definitions, options: MergeOptions): MergeReport {
  const current = world.definitions;
  const definitions = reusing(current, next);
  const renames = findRenames(world, definitions);
  const changes = compare(current, definitions, renames);
  const wasConfined = confinementBefore(world);
  if (definitions !== current) world.define(definitions);

  const { updateClones } = options;
  const updates = (path: string): boolean =>
    updateClones === "changed" ? current.blueprints.get(path) !== world.blueprint(path) : updateClones;
  const { former, doomed, stale } = rebaseAll(world, current, renames, updates, wasConfined);
  translateSaved(world, renames);
  const made: Entity[] = [];
  const fresh = [...changes.added, ...changes.renamed.map(({ to }) => to)];
  for (const blueprint of fresh) {
    if (blueprint.kind === "thing") continue;
    const exists = [...world.instances(blueprint.path)].some((entity) => entity.blueprint === blueprint);
    if (!exists) made.push(world.create(blueprint));
  }
  for (const place of completeCopies(world, [...fresh, ...changes.changed], doomed)) made.push(place);
  const placesOtherwise = ([{ blueprint }, before]: [Entity, Blueprint]): boolean =>
    !isDeepStrictEqual(blueprint.contents, before.contents);
  if (made.length || doomed.size || (former.size && renames.size) || [...former].some(placesOtherwise))
    new Restocking(world, new OldSlots(world, former, renames)).run(former.keys(), made, doomed.keys());

  const kept = [...former.keys()].filter((entity) => !entity.destroyed);
  for (const entity of kept) settle(entity);
  const displaced = demolish(world, doomed);
  const updated = kept.filter(
    ({ isClone, blueprint }) => isClone && world.blueprint(blueprint.path) === blueprint,
  );
  return {
    ...changes,
    updated: updated.length,
    stale: stale.filter((clone) => !clone.destroyed).length,
    displaced,
  };
}

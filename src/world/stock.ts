import type { Blueprint, Definitions, Placement } from "./blueprint.js";
import { mayCreate } from "./bounds.js";
import type { Entity } from "./entity.js";
import { HOME, managedFields } from "./fields.js";
import { clonesOf, copyAround, isPlace } from "./places.js";
import type { World } from "./world.js";

/**
 * Names each placement by its blueprint and its rank among its like: `/lab/pebble@2`. Unlike a
 * position in the list, that survives reordering the list and adding other things to it.
 */
export function slotsOf(placements: readonly Placement[] = []): Map<string, Placement> {
  const ranks = new Map<string, number>();
  return new Map(
    placements.map((placement) => {
      const rank = (ranks.get(placement.thing) ?? 0) + 1;
      ranks.set(placement.thing, rank);
      return [`${placement.thing}@${rank}`, placement];
    }),
  );
}

/** These placements and those inside them, each once. A `count` repeats one placement, so nested counts would multiply. */
export const withNested = (placements: readonly Placement[] = []): readonly Placement[] =>
  [...new Set(placements)].flatMap((placement) => [placement, ...withNested(placement.contents)]);

/** What a clone starts with: its blueprint's contents, then those of the placement that made it. */
export const startingContents = (blueprint: Blueprint, placement?: Placement): readonly Placement[] =>
  placement?.contents ? [...(blueprint.contents ?? []), ...placement.contents] : (blueprint.contents ?? []);

/**
 * Makes an entity from a blueprint, with all the contents that it starts with, and puts it in `env`. A room or a door
 * is the only one at its path, so one that exists already is given the blueprint instead.
 */
export function spawn(
  world: World,
  blueprint: Blueprint,
  env?: Entity,
  placement?: Placement,
  copy = env && copyAround(env),
): Entity {
  const [existing] = isPlace(blueprint) ? clonesOf(world, blueprint.path, copy) : [];
  if (existing) {
    world.rebase(existing, blueprint);
    return existing;
  }
  const entity = world.create(blueprint, env, copy);
  const contents = startingContents(blueprint, placement);
  if (contents.length) for (const [slot, inner] of slotsOf(contents)) fillSlot(entity, slot, inner);
  return entity;
}

/** Makes the clone for one of a holder's slots. Does nothing if the blueprint is gone, or is not for the cause to make. */
export function fillSlot(holder: Entity, slot: string, placement: Placement): Entity | undefined {
  const { world } = holder;
  const blueprint = world.blueprint(placement.thing);
  if (!blueprint || !mayCreate(world, blueprint.path)) return undefined;
  const clone = spawn(world, blueprint, holder, placement);
  world.set(clone, HOME, [holder.id, slot]);
  world.asUpkeep(() => applyPlacement(clone, placement));
  return clone;
}

/** Gives a clone the state that its placement asks for. Given what that was `before`, only what has changed. */
export function applyPlacement(clone: Entity, placement: Placement, before?: Placement): void {
  for (const { field, placed } of managedFields())
    if (placed && !(before && placed(before) === placed(placement)))
      clone.world.set(clone, field, placed(placement));
}

export const isAtHome = (entity: Entity): boolean =>
  entity.env !== undefined && entity.get(HOME)?.[0] === entity.env.id;

/** Fills an empty world. */
export function populate(world: World, definitions: Definitions): void {
  world.define(definitions);
  for (const blueprint of definitions.blueprints.values())
    if (blueprint.kind !== "thing") spawn(world, blueprint);
}

/** What it was placed in, if that still exists. */
export function homeOf(thing: Entity): Entity | undefined {
  const home = thing.get(HOME);
  return home && thing.world.entity(home[0]);
}

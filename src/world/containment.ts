import type { Blueprint } from "./blueprint.js";
import type { Entity } from "./entity.js";

/** Adds weight to a holder and all round it. Rounding keeps fractions from drifting over many moves. */
function weigh(holder: Entity | undefined, change: number): void {
  for (let outer = holder; outer; outer = outer.env)
    outer.load = Math.round((outer.load + change) * 1e6) / 1e6;
}

/** The bare bookkeeping of a move, with no checks and no undo. For `World` and for loading only. */
export function place(entity: Entity, env: Entity | undefined, arrival: number): void {
  entity.env?.held?.delete(entity);
  entity.env?.heldLiving?.delete(entity);
  weigh(entity.env, -entity.weight);
  entity.env = env;
  entity.arrival = arrival;
  if (!env) return;
  env.held ??= new Set();
  env.held.add(entity);
  if (entity.isLiving) {
    env.heldLiving ??= new Set();
    env.heldLiving.add(entity);
  }
  weigh(env, entity.weight);
}

/** Puts contents back in order of arrival, which undoing a move disturbs. */
export function reorder(holder: Entity): void {
  const sorted = [...holder.contents].sort((a, b) => a.arrival - b.arrival);
  holder.held = new Set(sorted);
  holder.heldLiving = new Set(sorted.filter((entity) => entity.isLiving));
}

/** Swaps an entity's blueprint where it stands, which may change its weight or bring it to life. */
export function reshape(entity: Entity, blueprint: Blueprint): void {
  const { weight, isLiving } = entity;
  entity.blueprint = blueprint;
  weigh(entity.env, entity.weight - weight);
  if (entity.env && isLiving !== entity.isLiving) reorder(entity.env);
}

import type { Blueprint } from "./blueprint.js";
import { CONTENTS, type Entity, OCCUPANTS } from "./entity.js";
import { noteChange } from "./readings.js";

/** Adds weight to a holder and all round it. Rounding keeps fractions from drifting over many moves. */
function weigh(holder: Entity | undefined, change: number): void {
  for (let outer = holder; outer; outer = outer.env) {
    outer.load = Math.round((outer.load + change) * 1e6) / 1e6;
    outer.revision++;
  }
}

const NOTHING: ReadonlySet<Entity> = new Set();
/** Below this, looking at each thing is quicker than keeping an index. */
const WORTH_INDEXING = 16;

function addToIndex(index: Map<string, Set<Entity>>, entity: Entity): void {
  for (const id of entity.blueprint.ids) index.set(id, (index.get(id) ?? new Set<Entity>()).add(entity));
}

function removeFromIndex(index: Map<string, Set<Entity>>, entity: Entity): void {
  for (const id of entity.blueprint.ids) {
    const namesakes = index.get(id);
    namesakes?.delete(entity);
    if (!namesakes?.size) index.delete(id);
  }
}

/** Contents that may answer to `id`, in order. All that do are among them. */
export function mayAnswerTo(holder: Entity, id: string): ReadonlySet<Entity> {
  if (holder.contents.size < WORTH_INDEXING) return holder.contents;
  if (!holder.heldById) {
    holder.heldById = new Map();
    for (const entity of holder.contents) addToIndex(holder.heldById, entity);
  }
  return holder.heldById.get(id) ?? NOTHING;
}

function noteComingOrGoing(entity: Entity, holder: Entity | undefined): void {
  if (!holder?.signals) return;
  noteChange(holder, CONTENTS);
  if (entity.isLiving || entity.blueprint.enterable) noteChange(holder, OCCUPANTS);
}

/** The bare bookkeeping of a move, with no checks and no undo. For `World` and for loading only. */
export function place(entity: Entity, env: Entity | undefined, arrival: number): void {
  noteComingOrGoing(entity, entity.env);
  noteComingOrGoing(entity, env);
  entity.env?.held?.delete(entity);
  entity.env?.heldLiving?.delete(entity);
  entity.env?.heldEnterable?.delete(entity);
  if (entity.env?.heldById) removeFromIndex(entity.env.heldById, entity);
  weigh(entity.env, -entity.weight);
  entity.env = env;
  entity.arrival = arrival;
  if (!env) return;
  env.held ??= new Set();
  env.held.add(entity);
  if (env.heldById) addToIndex(env.heldById, entity);
  if (entity.isLiving) {
    env.heldLiving ??= new Set();
    env.heldLiving.add(entity);
  }
  if (entity.blueprint.enterable) {
    env.heldEnterable ??= new Set();
    env.heldEnterable.add(entity);
  }
  weigh(env, entity.weight);
}

/** Puts contents back in order of arrival, which undoing a move disturbs. */
export function reorder(holder: Entity): void {
  const sorted = [...holder.contents].sort((a, b) => a.arrival - b.arrival);
  holder.held = new Set(sorted);
  holder.heldById = undefined;
  holder.heldLiving = new Set(sorted.filter((entity) => entity.isLiving));
  holder.heldEnterable = new Set(sorted.filter((entity) => entity.blueprint.enterable));
}

/** Swaps an entity's blueprint where it stands, which may change its weight or bring it to life. */
export function reshape(entity: Entity, blueprint: Blueprint): void {
  const { weight, isLiving } = entity;
  const { enterable } = entity.blueprint;
  entity.blueprint = blueprint;
  entity.revision++;
  if (entity.env) entity.env.heldById = undefined;
  // Whoever looked it up by an id has not read the things that did not answer.
  noteComingOrGoing(entity, entity.env);
  weigh(entity.env, entity.weight - weight);
  if (entity.env && (isLiving !== entity.isLiving || !enterable !== !blueprint.enterable))
    reorder(entity.env);
}

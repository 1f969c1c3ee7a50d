import {
  type Entity,
  HOME,
  homeOf,
  isAtHome,
  type Placement,
  slotsOf,
  startingContents,
} from "../../../sdk.js";

/** The placement that a clone was made for. */
export function placementOf(clone: Entity): Placement | undefined {
  const home = homeOf(clone);
  return home && slotsIn(home).get(clone.get(HOME)?.[1] ?? "");
}

const NO_PLACEMENTS: readonly Placement[] = [];
const SLOTS = new WeakMap<readonly Placement[], ReadonlyMap<string, Placement>>();

/** What a holder should have in it. A room's are remembered, since each of its thousands of things may ask. */
export function slotsIn(holder: Entity): ReadonlyMap<string, Placement> {
  const contents = startingContents(holder.blueprint, placementOf(holder));
  const key = contents.length ? contents : NO_PLACEMENTS;
  const slots = SLOTS.get(key) ?? slotsOf(contents);
  SLOTS.set(key, slots);
  return slots;
}

/** Whether two holders are one, or were made for the same slot of holders that are. */
export function areCopies(a: Entity | undefined, b: Entity | undefined): boolean {
  if (!a || !b) return false;
  return a === b || (a.get(HOME)?.[1] === b.get(HOME)?.[1] && areCopies(homeOf(a), homeOf(b)));
}

/** Moves out whatever was not placed in it, at any depth, since that may be someone's. */
export function tipOut(holder: Entity, to: Entity): void {
  for (const inner of [...holder.contents]) {
    if (isAtHome(inner)) tipOut(inner, to);
    else holder.world.move(inner, to);
  }
}

/** Removes a spare copy, and leaves behind what was put in it. */
export function discard(thing: Entity): void {
  if (thing.env) tipOut(thing, thing.env);
  thing.world.destroy(thing);
}

import type { Placement } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import { HOME } from "../../world/fields.js";
import { homeOf } from "../../world/personal.js";
import { isAtHome, slotsOf, startingContents } from "../../world/stock.js";

/** The placement that a clone was made for. */
export function placementOf(clone: Entity): Placement | undefined {
  const home = homeOf(clone);
  return home && slotsIn(home).get(clone.get(HOME)?.[1] ?? "");
}

/** What a holder should have in it. */
export const slotsIn = (holder: Entity): Map<string, Placement> =>
  slotsOf(startingContents(holder.blueprint, placementOf(holder)));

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

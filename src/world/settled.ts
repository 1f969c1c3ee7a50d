// A thing that has left an untrusted area is beyond its authors. Their edits pass it by, and it cannot be a trap.

import { areaAround, mayBuild } from "./authority.js";
import { areaOf } from "./blueprint.js";
import { isUntrusted } from "./budgets.js";
import type { Entity } from "./entity.js";
import { carrierOf } from "./players.js";
import { isAtHome } from "./stock.js";

/** Whether it is a clone from an untrusted area that a player carries, or that lies outside that area. */
export function hasLeft(thing: Entity): boolean {
  const area = areaOf(thing.blueprint.path);
  if (!thing.isClone || !isUntrusted(thing.world, area)) return false;
  return areaAround(thing) !== area || carrierOf(thing) !== undefined;
}

/** Whether it has left its area and is not where a file placed it. Then it can be picked up, even if it is `fixed`. */
export const isStray = (thing: Entity): boolean => hasLeft(thing) && !isAtHome(thing);

/** Whether it is outside its untrusted area and holds something of someone else's. Its lock then gives way. */
export function wouldTrap(holder: Entity): boolean {
  const area = areaOf(holder.blueprint.path);
  if (!holder.contents.size || !hasLeft(holder) || areaAround(holder) === area) return false;
  const inside = holder.descendants();
  holder.world.work.spend(inside.length);
  return inside.some((inner) => !isAtHome(inner));
}

/** Whether the running edit must leave a clone as it is. Whoever edits still changes what they themselves carry. */
export function isSettled(clone: Entity): boolean {
  if (!hasLeft(clone)) return false;
  const { cause } = clone.world;
  if (cause.by !== "staff") return true;
  const carrier = carrierOf(clone);
  if (carrier) return carrier !== cause.who;
  return cause.who.isBuilder ? !isAtHome(clone) : !mayBuild(cause.who, clone);
}

import type { Entity } from "./entity.js";
import { HOME, savedField } from "./fields.js";
import { type Quota, quotaOf } from "./quotas.js";
import { isAtHome } from "./stock.js";

/** The id of the player whose copy of a personal thing this is. */
export const CLAIMED_BY = savedField<number>("claimedBy");

/** Restocked for those who have none, while others hold more than their share. */
export const RATIONED = savedField<boolean>("rationed");

/** The player who carries it, at any depth and whether connected or not. */
export function carrierOf(thing: Entity): Entity | undefined {
  for (let outer = thing.env; outer; outer = outer.env) if (outer.isPlayer) return outer;
  return undefined;
}

/** What it was placed in, if that still exists. */
export function homeOf(thing: Entity): Entity | undefined {
  const home = thing.get(HOME);
  return home && thing.world.entity(home[0]);
}

/** Whether this is the copy of a personal thing that waits for the next player. */
export const isOnOffer = (thing: Entity): boolean =>
  thing.blueprint.personal === true &&
  isAtHome(thing) &&
  !thing.get(CLAIMED_BY) &&
  isPartOfWorld(thing.env as Entity);

/** Whether it is a room, or stands where the area files put it. A character may have walked. */
export function isPartOfWorld(holder: Entity): boolean {
  for (let inner = holder; !inner.isRoom; inner = inner.env) {
    if (inner.isPlayer || !inner.env || inner.get(CLAIMED_BY) || !(inner.isLiving || isAtHome(inner)))
      return false;
  }
  return true;
}

/** Another clone of the same blueprint that a player carries. */
export const carriedLike = (player: Entity, thing: Entity): Entity | undefined =>
  player.descendants().find((other) => other !== thing && other.blueprint.path === thing.blueprint.path);

/** Who first took it from a place that is restocked. Handing it on does not earn them another. */
export const TAKEN_BY = savedField<readonly [id: number, quota: Quota]>("takenBy");

/** Whether this copy counts as the player's share, whoever has it now. A guest answers for those before them at their address. */
export function wasTakenBy(player: Entity, copy: Entity): boolean {
  const [id, quota] = copy.get(TAKEN_BY) ?? [];
  return id === player.id || (id !== undefined && quota === quotaOf(player) && !player.world.entity(id));
}

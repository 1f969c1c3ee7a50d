import { type Entity, isAtHome, type Quota, quotaOf, savedField } from "../../../sdk.js";

/** The id of the player whose copy of a personal thing this is. */
export const CLAIMED_BY = savedField<number>("claimedBy", { safe: true });

/** Restocked for those who have none, while others hold more than their share. */
export const RATIONED = savedField<boolean>("rationed", { safe: true });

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
export const TAKEN_BY = savedField<readonly [id: number, quota: Quota]>("takenBy", { safe: true });

/** Whether this copy counts as the player's share, whoever has it now. A guest answers for those before them at their address. */
export function wasTakenBy(player: Entity, copy: Entity, field = TAKEN_BY): boolean {
  const [id, quota] = copy.get(field) ?? [];
  return id === player.id || (id !== undefined && quota === quotaOf(player) && !player.world.entity(id));
}

/** The one left for the next player is not shown to a player who has theirs, or its name would mean the wrong one. */
export function isSpareFor(player: Entity, thing: Entity): boolean {
  if (!isAtHome(thing) || thing.isWithin(player)) return false;
  const carried = player.descendants();
  player.world.work.spend(carried.length);
  return carried.some(({ blueprint }) => blueprint.path === thing.blueprint.path);
}

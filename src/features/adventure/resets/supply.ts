// A player can take a personal thing again and again. Neither coins nor copies may pile up from that.

import { carrierOf, type Entity, HOME, type Quota, quotaOf, savedField } from "../../../sdk.js";
import { claimGrant, hasMoney, isPlentiful, limitWorth, MAX_COINS } from "../money/index.js";
import { wasTakenBy } from "./personal.js";
import { discard } from "./slots.js";

/** On a copy of a personal thing, and on all that came in it: who had it first. */
const SUPPLIED_TO = savedField<readonly [id: number, quota: Quota]>("suppliedTo");

const suppliedTo = (player: Entity, { blueprint, world }: Entity): Entity[] =>
  [...world.instances(blueprint.path)].filter((copy) => wasTakenBy(player, copy, SUPPLIED_TO));

/** Whether anyone carries more than `most` of the like of this thing that were supplied to the player. */
export function isHoarded(player: Entity, thing: Entity, most = 1): boolean {
  const counts = new Map<Entity | undefined, number>();
  for (const carrier of suppliedTo(player, thing).map(carrierOf))
    counts.set(carrier, (counts.get(carrier) ?? 0) + 1);
  return [...counts].some(([carrier, count]) => carrier && count > most);
}

/** Call it when a copy gets its first owner. Only the first that a player has is worth anything. */
export function supply(player: Entity, copy: Entity): void {
  const { world } = player;
  const isBought = isPlentiful(copy) && !copy.get(HOME);
  if (isBought || copy.get(SUPPLIED_TO)) return;
  const contents = copy.descendants();
  for (const inner of contents) {
    if (inner.destroyed) continue;
    for (const earlier of suppliedTo(player, inner))
      if (!earlier.destroyed && !carrierOf(earlier) && !earlier.blueprint.personal) discard(earlier);
    const usual = contents.filter(({ blueprint }) => blueprint.path === inner.blueprint.path).length;
    if (isHoarded(player, inner, usual)) world.destroy(inner);
  }
  const isFirst = !hasMoney(world) || claimGrant(player, copy.blueprint.path);
  for (const each of [copy, ...copy.descendants()]) {
    world.set(each, SUPPLIED_TO, [player.id, quotaOf(player)]);
    limitWorth(each, isFirst ? MAX_COINS : 0);
  }
}

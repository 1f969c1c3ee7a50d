// What players have brought into a copy, and giving it back when the copy ends.

import { COPY, copyAround, type Entity, listThings, savedField, type World } from "../../../sdk.js";
import { addCoins, coinsOf, MAX_COINS, pileValue } from "../money/index.js";
import { shopKey } from "../shops/index.js";
import { says } from "./messages.js";

/** The id of the player who last carried it into a copy, or put it down in one. */
const LEFT_BY = savedField<number>("leftBy");

export function noteBringer(player: Entity, things: readonly Entity[]): void {
  const { world } = player;
  if (!player.isPlayer || copyAround(player) === undefined) return;
  world.asUpkeep(() => {
    for (const thing of things) if (!thing.destroyed) world.set(thing, LEFT_BY, player.id);
  });
}

/** Whether it must outlast the copy. What a shopkeeper holds has been paid for, so it goes with the shop. */
function isBrought(thing: Entity, copy: number): boolean {
  if (thing.env?.get(COPY) === copy && thing.env.isLiving && shopKey.of(thing.env)) return false;
  if (thing.get(COPY) !== copy || thing.get(LEFT_BY) !== undefined) return true;
  // No file defines a pile of coins that someone has dropped.
  return pileValue(thing) !== undefined && !thing.world.blueprint(thing.blueprint.path);
}

/** The outermost of the things in a holder that must outlast the copy. */
const broughtInto = (holder: Entity, copy: number): Entity[] =>
  [...holder.contents].flatMap((thing) => (isBrought(thing, copy) ? thing : broughtInto(thing, copy)));

function canBeHanded(thing: Entity, player: Entity): boolean {
  const { fixed, enterable } = thing.blueprint;
  return !thing.isLiving && !fixed && !enterable && player.contents.size < player.world.limits.carriedThings;
}

/**
 * Gives each thing back to whoever left it, or else to the copy's owner. What cannot be carried is put `outside`.
 * Returns what each player should be told.
 */
export function handBack(
  world: World,
  copy: number,
  rooms: readonly Entity[],
  owner: Entity | undefined,
  outside: Entity,
  title: string,
): [Entity, string][] {
  const returned = new Map<Entity, Entity[]>();
  for (const thing of rooms.flatMap((room) => broughtInto(room, copy))) {
    const player = world.entity(thing.get(LEFT_BY) ?? 0) ?? owner;
    const coins = thing.contents.size ? undefined : pileValue(thing);
    if (!player || !canBeHanded(thing, player)) {
      world.move(thing, outside);
      continue;
    }
    if (coins !== undefined && coinsOf(player) + coins <= MAX_COINS) addCoins(player, coins);
    else world.move(thing, player);
    if (!returned.get(player)?.push(thing)) returned.set(player, [thing]);
  }
  return [...returned].map(([player, things]) => [
    player,
    says.returned({ title, things: listThings(things) }),
  ]);
}

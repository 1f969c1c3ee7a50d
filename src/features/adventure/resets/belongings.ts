// Things that are one to a player, and things that go home.
import {
  blueprintsWhere,
  carrierOf,
  type Entity,
  fillSlot,
  GUEST,
  HOME,
  homeOf,
  type World,
} from "../../../sdk.js";
import { makeWorthless } from "../money/index.js";
import { goesHome, personal } from "./components.js";
import { CLAIMED_BY, isPartOfWorld } from "./personal.js";
import { discard, placementOf, slotsIn, tipOut } from "./slots.js";
import { supply } from "./supply.js";

/** Removes a copy that no player has, with those of its own contents that lie about elsewhere. */
function withdraw(copy: Entity): void {
  const inner = [copy, ...copy.descendants()].flatMap((holder) =>
    [...new Set([...slotsIn(holder).values()].map(({ thing }) => thing))].flatMap((path) =>
      [...copy.world.instances(path)].filter((thing) => homeOf(thing) === holder && thing.env !== holder),
    ),
  );
  for (const thing of inner) if (!thing.destroyed && !carrierOf(thing)) withdraw(thing);
  if (!copy.destroyed) discard(copy);
}

const claimedBy = (player: Entity, path: string): Entity[] =>
  [...player.world.instances(path)].filter((copy) => copy.get(CLAIMED_BY) === player.id);

/**
 * Call it when a thing has been made, moved or used up. For a personal one, it leaves another for the next player.
 * It becomes the copy of whoever carries it, or else of the player who moved it.
 */
export function changeHands(thing: Entity, mover?: Entity): void {
  // One copy for each player is the engine's promise, and keeping it may touch copies that lie anywhere.
  if (thing.blueprint.personal) thing.world.asUpkeep(() => passOn(thing, mover));
}

function passOn(thing: Entity, mover: Entity | undefined): void {
  const { world } = thing;
  const player = carrierOf(thing) ?? (mover?.isPlayer ? mover : undefined);
  if (player) {
    for (const copy of claimedBy(player, thing.blueprint.path))
      if (copy !== thing && !copy.destroyed && !carrierOf(copy)) withdraw(copy);
    if (!thing.destroyed) {
      if (!thing.get(CLAIMED_BY)) supply(player, thing);
      world.set(thing, CLAIMED_BY, player.id);
    }
  }
  const home = homeOf(thing);
  const slot = thing.get(HOME)?.[1];
  const placement = placementOf(thing);
  if (!home || !slot || !placement || !isPartOfWorld(home)) return;
  const isWaiting = (other: Entity): boolean =>
    other.get(HOME)?.[1] === slot && homeOf(other) === home && !other.get(CLAIMED_BY);
  const next = [...home.contents].some(isWaiting) ? undefined : fillSlot(home, slot, placement);
  // Its worth is settled when a player takes it. There are other ways to come by it, such as theft.
  if (next) makeWorthless(next);
}

/** Its place, or if someone has carried that off, the place of that. */
function refugeOf(thing: Entity): Entity | undefined {
  let home = homeOf(thing);
  while (home && (carrierOf(home) || home.isWithin(thing))) home = homeOf(home);
  return home;
}

/** Returns what may not leave with a player. What they put inside it stays with them. */
export function sendHome(player: Entity, things: readonly Entity[] = player.descendants()): void {
  const { world } = player;
  for (const thing of things) {
    if (!thing.blueprint.goesHome || !thing.isWithin(player)) continue;
    tipOut(thing, player);
    world.move(thing, refugeOf(thing) ?? player.env ?? player.parkedIn ?? world.startRoom);
  }
}

export function onLogout(player: Entity): void {
  if (blueprintsWhere(player.world, goesHome.of).length) sendHome(player);
  if (player.get(GUEST)) withdrawCopiesOf(player);
}

/** For a character who is about to be gone, whose personal things would otherwise lie beside the next player's. */
export function withdrawCopiesOf(player: Entity): void {
  for (const copy of blueprintsWhere(player.world, personal.of).flatMap(({ path }) =>
    claimedBy(player, path),
  )) {
    if (copy.destroyed || (carrierOf(copy) ?? player) !== player) continue;
    withdraw(copy);
  }
}

/** What the last run of the server, if it crashed, left with players who are no longer connected. */
export function stranded(world: World): Map<Entity, Entity[]> {
  const found = new Map<Entity, Entity[]>();
  for (const thing of blueprintsWhere(world, goesHome.of).flatMap(({ path }) => [...world.instances(path)])) {
    const player = carrierOf(thing);
    if (player && !world.isOnline(player)) found.set(player, [...(found.get(player) ?? []), thing]);
  }
  return found;
}

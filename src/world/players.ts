import { fold } from "../text/grammar.js";
import { capitalise } from "../text/markup.js";
import type { Blueprint } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { GUEST } from "./fields.js";
import type { World } from "./world.js";

const playerPath = (name: string): string => `/players/${fold(name)}`;

/** Returns the character of the player with this name, whether or not they are connected. */
export const findPlayer = (world: World, name: string): Entity | undefined => world.find(playerPath(name));

export function playerBlueprint(name: string): Blueprint {
  const id = fold(name);
  return {
    path: playerPath(id),
    kind: "player",
    name: capitalise(id),
    ids: [id],
    description: "",
    living: true,
  };
}

/** Makes a character, parked in the start room. */
export function createPlayer(world: World, name: string, guest: boolean): Entity {
  const player = world.create(playerBlueprint(name), world.startRoom);
  if (guest) world.set(player, GUEST, true);
  world.park(player);
  return player;
}

/** Removes a character who is not connected, leaving what it carried where it stood. */
export function dissolve(player: Entity): void {
  const { world, parkedIn } = player;
  const room = parkedIn && !parkedIn.destroyed ? parkedIn : world.startRoom;
  for (const thing of [...player.contents]) world.move(thing, room);
  world.destroy(player);
}

/** The player who carries it, at any depth and whether connected or not. */
export function carrierOf(thing: Entity): Entity | undefined {
  for (let outer = thing.env; outer; outer = outer.env) if (outer.isPlayer) return outer;
  return undefined;
}

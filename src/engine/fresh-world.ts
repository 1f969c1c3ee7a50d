import type { Definitions } from "../world/blueprint.js";
import type { Limits } from "../world/limits.js";
import { populate } from "../world/stock.js";
import { World } from "../world/world.js";

/** A world just as its files define it. */
export function freshWorld(definitions: Definitions, limits?: Limits): World {
  const world = new World(limits);
  world.journal.transact(() => populate(world, definitions));
  return world;
}

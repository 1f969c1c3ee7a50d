import type { Entity, Property } from "../../../sdk.js";
import { categoryKey, costKey, takes } from "./components.js";
import { countersAt, waresOf } from "./counter.js";

/** Whether a shop where the player stands sells things of its kind, or would buy one. */
function isTradedHere(player: Entity, { blueprint }: Entity): boolean {
  player.world.work.spend(player.outermost.occupants.size);
  return countersAt(player).some((counter) => {
    if (takes(counter.shop, blueprint)) return true;
    const wares = waresOf(counter);
    player.world.work.spend(4 * (wares.length + counter.keeper.contents.size));
    return wares.some((ware) => ware.blueprint.path === blueprint.path);
  });
}

export const SHOP_PROPERTIES: readonly Property[] = [
  {
    name: "cost",
    summary: "what it is worth, where a shop sells it or would buy it",
    known: isTradedHere,
    words: { least: ["cheapest"], most: ["dearest", "costliest", "priciest"] },
    get: costKey.of,
  },
  {
    name: "category",
    summary: "the kind of ware that it is, where a shop sells it or would buy it",
    known: isTradedHere,
    get: categoryKey.of,
  },
];

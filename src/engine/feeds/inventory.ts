import { stepsWithin } from "../../ospec/address.js";
import type { Entity } from "../../world/entity.js";
import { IN_USE } from "../../world/fields.js";
import { isOpaque } from "../../world/sight.js";
import type { CarriedThing } from "./messages.js";
import { valueFeed } from "./watch.js";

function stateOf(thing: Entity): CarriedThing["state"] {
  const { container } = thing.blueprint;
  if (!container || container.closable === false) return undefined;
  return thing.isClosed ? "closed" : "open";
}

function treeOf(who: Entity, holder: Entity, address: string): CarriedThing[] {
  if (!holder.contents.size || isOpaque(holder)) return [];
  return Array.from(stepsWithin(who, holder), ([thing, step]) => {
    const ospec = `${address}.${step}`;
    const contents = treeOf(who, thing, ospec);
    return {
      id: String(thing.id),
      name: thing.name,
      ospec,
      state: stateOf(thing),
      inUse: thing.get(IN_USE),
      contents: contents.length ? contents : undefined,
    };
  });
}

export const inventoryFeed = valueFeed("Char.Inventory.Tree", (who) => ({ items: treeOf(who, who, "me") }));

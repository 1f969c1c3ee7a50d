import { type Entity, type Feed, isOpaque, stepsWithin, valueFeed } from "../../../sdk.js";
import { IN_USE, slotOf } from "../equipment/index.js";
import type { CarriedThing, InventoryTree } from "./feed-messages.js";

const MAX_CHARACTERS = 128_000;
/** The keys and the id of one thing, in JSON. */
const OVERHEAD = 50;

function stateOf(thing: Entity): CarriedThing["state"] {
  const { container } = thing.blueprint;
  if (!container || container.closable === false) return undefined;
  return thing.isClosed ? "closed" : "open";
}

type Branch = { -readonly [Key in keyof CarriedThing]: CarriedThing[Key] };

/** Goes level by level, so that what is left out of a large tree is what lies deepest. */
function treeOf(who: Entity): InventoryTree {
  const root: Pick<Branch, "ospec" | "contents"> = { ospec: "me" };
  const holders: [Entity, typeof root][] = [[who, root]];
  let room = MAX_CHARACTERS;
  for (const [holder, branch] of holders) {
    if (!holder.contents.size || isOpaque(holder)) continue;
    const contents: Branch[] = [];
    for (const [thing, step] of stepsWithin(who, holder)) {
      const ospec = `${branch.ospec}.${step}`;
      room -= OVERHEAD + ospec.length + thing.name.length;
      if (room < 0) return { items: root.contents ?? [], partial: true };
      const inner = {
        id: String(thing.id),
        name: thing.name,
        ospec,
        state: stateOf(thing),
        inUse: thing.get(IN_USE),
        slot: slotOf(thing),
      };
      contents.push(inner);
      branch.contents = contents;
      holders.push([thing, inner]);
    }
  }
  return { items: root.contents ?? [] };
}

export const inventoryFeed: Feed = { ...valueFeed("Char.Inventory.Tree", treeOf), isDefault: true };

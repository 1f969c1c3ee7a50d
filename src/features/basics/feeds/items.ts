import { contentsSeen, type DataMessage, type Entity, eyesOf, isOpaque, stateFeed } from "../../../sdk.js";
import { IN_USE } from "../equipment/index.js";
import type { Item } from "./feed-messages.js";

type Listing = Map<Entity, Item>;

/** Past this many changes in one place, a fresh list is shorter. */
const MAX_CHANGES = 50;
/** For the room, for what is in hand, and for all carried containers together. */
const MAX_ITEMS = 1000;

function attributesOf(thing: Entity): string {
  const { container, edible, fixed, hidden, living, wearable } = thing.blueprint;
  const use = thing.get(IN_USE);
  const letters = [
    use === "worn" ? "w" : wearable && "W",
    use === "wielded" && "l",
    container && "c",
    edible && "e",
    living ? "m" : !fixed && !hidden && "t",
  ];
  return letters.filter(Boolean).join("");
}

function listingOf(who: Entity, holder: Entity, most = MAX_ITEMS): Listing {
  const things = isOpaque(holder) ? [] : contentsSeen(eyesOf(who), holder).filter((thing) => !thing.isPlayer);
  return new Map(
    things
      .slice(0, most)
      .map((thing) => [thing, { id: String(thing.id), name: thing.name, attrib: attributesOf(thing) }]),
  );
}

/** What is in the room, what is carried, and what is in each carried container. */
function survey(who: Entity): Map<Entity, Listing> {
  const places = new Map([[who, listingOf(who, who)]]);
  let left = MAX_ITEMS;
  for (const listing of places.values()) {
    for (const thing of listing.keys()) {
      if (!thing.blueprint.container || left <= 0) continue;
      const inside = listingOf(who, thing, left);
      places.set(thing, inside);
      left -= Math.max(inside.size, 1);
    }
  }
  return places.set(who.outermost, listingOf(who, who.outermost));
}

function differences(location: string, before: Listing | undefined, now: Listing): DataMessage[] {
  const list = (): DataMessage[] => [["Char.Items.List", { location, items: [...now.values()] }]];
  if (!before) return list();
  const changes: DataMessage[] = [];
  for (const [thing, item] of before)
    if (!now.has(thing)) changes.push(["Char.Items.Remove", { location, item }]);
  for (const [thing, item] of now) {
    const was = before.get(thing);
    if (was?.name !== item.name || was.attrib !== item.attrib)
      changes.push([was ? "Char.Items.Update" : "Char.Items.Add", { location, item }]);
  }
  return changes.length > MAX_CHANGES ? list() : changes;
}

export const itemsFeed = stateFeed("Char.Items", () => {
  let known = new Map<Entity, Listing>();
  return (who) => {
    const before = known;
    known = survey(who);
    return [...known].flatMap(([holder, listing]) => {
      const location = holder === who ? "inv" : holder.isRoom ? "room" : `rep${holder.id}`;
      return differences(location, before.get(holder), listing);
    });
  };
});

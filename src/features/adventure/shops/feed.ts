import { addressOf, type Entity, type Feed } from "../../../sdk.js";
import { buyCommand, closedNow, countersAt, onOffer } from "./counter.js";
import type { ShopInfo } from "./feed-messages.js";

function shopInfo(who: Entity): ShopInfo | null {
  const all = countersAt(who);
  const open = all.filter((counter) => !closedNow(counter));
  const keeper = (open[0] ?? all[0])?.keeper;
  if (!keeper) return null;
  const wares = onOffer(open).map(({ ware }) => ({
    name: ware.blueprint.name,
    price: ware.price,
    command: buyCommand(ware),
  }));
  return { keeper: keeper.name, ospec: addressOf(who, keeper), isOpen: open.length > 0, wares };
}

/** Opening time changes nothing in the room, so this looks after every turn. It is silent until there is a shop. */
export const shopFeed: Feed = {
  name: "Room.Shop",
  isState: true,
  open() {
    let sent = "null";
    return ({ who }) => {
      const info = shopInfo(who);
      const before = sent;
      sent = JSON.stringify(info);
      return sent === before ? [] : [["Room.Shop", info]];
    };
  },
};

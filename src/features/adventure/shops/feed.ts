import {
  addressOf,
  alike,
  contentsSeen,
  type Entity,
  eyesOf,
  lastingAddressOf,
  shownWord,
  validate,
  valueFeed,
} from "../../../sdk.js";
import { buyerOf, canSell } from "./actions.js";
import { buyCommand, type Counter, closedNow, countersAt, onOffer } from "./counter.js";
import type { ShopInfo } from "./feed-messages.js";
import { offerFor } from "./prices.js";

const MAX_BUYS = 40;

function buysOf(counters: readonly Counter[], who: Entity): ShopInfo["buys"] {
  const kinds = alike(contentsSeen(eyesOf(who), who), ({ blueprint }) => blueprint.path).slice(0, MAX_BUYS);
  return kinds.flatMap((things) => {
    const thing = things.slice(0, MAX_BUYS).find((each) => !validate(canSell, { actor: who, thing: each }));
    const buyer = thing && buyerOf(counters, thing);
    if (!thing || !buyer) return [];
    const command = `${shownWord("sell")} ${lastingAddressOf(who, thing)}`;
    return { name: thing.name, price: offerFor(buyer, thing), command };
  });
}

function shopInfo(who: Entity): ShopInfo | undefined {
  const all = countersAt(who);
  const open = all.filter((counter) => !closedNow(counter));
  const keeper = (open[0] ?? all[0])?.keeper;
  if (!keeper) return undefined;
  const wares = onOffer(open).map(({ ware }) => ({
    name: ware.blueprint.name,
    price: ware.price,
    command: buyCommand(ware),
  }));
  return {
    keeper: keeper.name,
    ospec: addressOf(who, keeper),
    isOpen: open.length > 0,
    wares,
    buys: buysOf(open, who),
  };
}

export const shopFeed = valueFeed("Room.Shop", shopInfo);

// What a shop charges and pays, for one customer, now.

import {
  areaOf,
  type Blueprint,
  blueprintsWhere,
  cachedBy,
  confinementOf,
  type Definitions,
  Entity,
  type FlagValue,
  isConfinedArea,
  operate,
} from "../../../sdk.js";
import { type Expression, evaluateExpression } from "../../behaviour/rules/index.js";
import { worthOf } from "../money/index.js";
import {
  askingPrice,
  costKey,
  hasFixedTerms,
  hasPrice,
  lowestRateAmong,
  type Shop,
  shopKey,
  takes,
  wholeCoins,
} from "./components.js";
import { purseOf, stockOf } from "./ledger.js";

/** A shop that is serving someone. */
export interface Counter {
  readonly keeper: Entity;
  readonly shop: Shop;
  readonly customer: Entity;
}

const DEAREST = 1e9;

/** `more` is how many more of the ware the shop is taken to have than it has, for pricing the later things of a lot. */
function workOut(counter: Counter, sum: Expression, blueprint: Blueprint, more: number): number {
  if (typeof sum === "number") return sum;
  const { keeper, customer } = counter;
  const own: Record<string, number> = {
    cost: costKey.of(blueprint) ?? 0,
    stock: (stockOf(counter, blueprint.path) ?? 0) + more,
    purse: purseOf(counter) ?? 0,
  };
  // A ware may not exist yet, so `thing` is a stand-in for it.
  const scene = {
    owner: keeper,
    room: keeper.outermost,
    player: customer,
    thing: new Entity(keeper.world, 0, blueprint),
  };
  const read = (part: Expression): FlagValue => {
    if (typeof part !== "object") return part;
    if ("flag" in part && part.flag.of === "player" && Object.hasOwn(own, part.flag.name))
      return own[part.flag.name] ?? 0;
    if (!("op" in part)) return evaluateExpression(part, scene, () => 0);
    if (part.op !== "/") return operate(part.op, part.of, read);
    // A rule's division drops the fraction, but a rate is little else.
    const [dividend = 0, divisor = 0] = part.of.map((each) => Number(read(each)) || 0);
    return divisor && dividend / divisor;
  };
  return Math.max(0, Number(read(sum)) || 0);
}

function priceAt(counter: Counter, rate: Expression, blueprint: Blueprint, more: number): number {
  const cost = counter.shop.prices?.[blueprint.path] ?? costKey.of(blueprint) ?? 0;
  const price = workOut(counter, cost, blueprint, more) * workOut(counter, rate, blueprint, more);
  return Math.min(DEAREST, wholeCoins(price));
}

const bidFor = (counter: Counter, blueprint: Blueprint, more: number): number =>
  takes(counter.shop, blueprint) ? priceAt(counter, counter.shop.buysAt ?? 0.5, blueprint, more) : 0;

/**
 * What the shop charges for one, once `sold` others have gone. A thing that has a price is never free, and where prices
 * move it never costs less than the shop would pay to have it back.
 */
export function chargeFor(counter: Counter, blueprint: Blueprint, sold = 0): number {
  const { shop } = counter;
  if (hasFixedTerms(shop)) return askingPrice(shop, blueprint);
  const charge = priceAt(counter, shop.sellsAt ?? 1, blueprint, -sold);
  return Math.max(charge, bidFor(counter, blueprint, -sold - 1), hasPrice(shop, blueprint) ? 1 : 0);
}

const lowestRateIn = cachedBy((definitions: Definitions) => {
  const shops = blueprintsWhere({ definitions }, shopKey.of).flatMap((each) => {
    const area = definitions.areas.get(areaOf(each.path));
    return (area && !isConfinedArea(area) && shopKey.of(each)) || [];
  });
  return lowestRateAmong(shops.filter(hasFixedTerms));
});

/** The least that a shop with fixed terms would charge for it. The keeper may be stale, so its own shop is asked too. */
function cheapestPrice({ keeper, shop }: Counter, blueprint: Blueprint): number {
  const own = hasFixedTerms(shop) && (takes(shop, blueprint) || shop.sells?.includes(blueprint.path));
  const rate = lowestRateIn(keeper.world.definitions)(blueprint);
  return Math.min(
    own ? askingPrice(shop, blueprint) : Infinity,
    rate === Infinity ? Infinity : askingPrice({ sellsAt: rate }, blueprint),
  );
}

/**
 * What the shop would pay for a thing, once it has taken `bought` others like it. One with no end of money
 * pays no more than a shop with fixed terms charges, nor more than the thing
 * was bought for from a supply that time does not limit. So only a finite stock or purse makes a round trip pay.
 * A confined area's shops pay nothing, and nothing is paid for its things.
 */
export function offerFor(counter: Counter, thing: Entity, bought = 0): number {
  const { keeper, shop } = counter;
  const { blueprint } = thing;
  if (confinementOf(keeper) ?? confinementOf(thing)) return 0;
  const offer = bidFor(counter, blueprint, bought);
  if (shop.purse !== undefined) return worthOf(thing, offer) && offer;
  return worthOf(thing, Math.min(offer, cheapestPrice(counter, blueprint)));
}

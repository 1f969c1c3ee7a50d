import {
  type Action,
  type ActorEvent,
  canPartWith,
  defineAction,
  defineCheck,
  type Entity,
  fits,
  isAtHome,
  isRefusal,
  matchOf,
  narrated,
  permitted,
  portable,
  proceeds,
  type Refusal,
  type Requirement,
  refusalOf,
  rememberAntecedents,
  validate,
} from "../../../sdk.js";
import { addCoins, cannotHold, cannotPay, spellCoins } from "../money/index.js";
import { takes } from "./components.js";
import { type Counter, closedNow, countersAt, FOR_SALE, noShop } from "./counter.js";
import { addToStock, purseOf, spendFromPurse, usualStock } from "./ledger.js";
import { refuse, says } from "./messages.js";
import { offerFor } from "./prices.js";
import { forgetHome } from "./resale.js";

/** A keeper throws out the oldest of what it has bought, past this many. */
const MAX_SECOND_HAND = 60;

/** This is the data of `bought` and `sold`. `target` is the shop, and `sum` is the amount as players read it. */
export interface Sale extends ActorEvent {
  readonly target: Entity;
  readonly things: readonly Entity[];
  readonly amount: number;
  readonly sum: string;
}
/** The actor has bought `things` from `target`. */
export const bought = narrated<Sale>("buy", says.bought);
/** The actor has sold `things` to `target`. */
export const sold = narrated<Sale>("sell", says.sold);

/** The shops here that will serve the actor now, or why none will. */
export function openCounters(actor: Entity, keeper?: Entity): Counter[] | Refusal {
  const all = countersAt(actor).filter((counter) => !keeper || counter.keeper === keeper);
  const reasons = all.map(
    (counter) => closedNow(counter) ?? validate(permitted("shop"), { actor, thing: counter.keeper }),
  );
  const open = all.filter((_, index) => !reasons[index]);
  return open.length ? open : (reasons[0] ?? noShop(actor));
}

/** A sale of `thing`, and of any `more` along with it, between the actor and the keeper `target`. */
type Lot = { thing: Entity; more?: readonly Entity[]; target: Entity };

/** `price` is for each, unless the prices of the lot differ and come to `total`. */
type Purchase = Lot & { price: number; total?: number };

const totalOf = ({ more = [], price, total }: Purchase): number => total ?? price * (1 + more.length);

/** A pet walks, and anything else must be carried. */
const carriable = defineCheck("carriable", ({ actor, thing }) =>
  thing.isLiving ? undefined : validate([portable, fits], { actor, thing, other: actor }),
);

function cannotBuy(actor: Entity, purchase: Purchase): Refusal | undefined {
  const counters = openCounters(actor, purchase.target);
  return isRefusal(counters) ? counters : cannotPay(actor, actor, totalOf(purchase));
}

/** Buys `thing` and any `more`, which the keeper `target` holds, for `price` coins each. It is all or nothing. */
export const buy: Action<Purchase> = defineAction<Purchase>({
  name: "buy",
  roles: { thing: carriable, target: [] },
  check: cannotBuy,
  perform(turn, purchase) {
    const { actor, thing, more = [], target } = purchase;
    const things = [thing, ...more];
    for (const each of things) {
      // Each takes up room in the buyer's hands, so the next must be checked after it has moved.
      const refused = validate(buy.roles.thing, { actor, thing: each, other: target });
      if (refused) return refused;
      turn.world.set(each, FOR_SALE, undefined);
      turn.world.move(each, each.isLiving ? actor.outermost : actor);
    }
    const amount = totalOf(purchase);
    // A script may have emptied the purse since the check.
    const short = cannotPay(actor, actor, amount);
    if (short) return short;
    addCoins(actor, -amount);
    rememberAntecedents(
      actor,
      things.map((each) => matchOf(each, "it", "name")),
      [matchOf(target, "it", "name")],
    );
    return turn.emit(bought, { actor, target, things, amount, sum: spellCoins(amount) });
  },
  report: null,
});

function payable(counter: Counter, thing: Entity): number {
  const offer = offerFor(counter, thing);
  return offer <= (purseOf(counter) ?? Infinity) ? offer : 0;
}

/** The open shop here that pays most for it. */
export const buyerOf = (counters: readonly Counter[], thing: Entity): Counter | undefined =>
  counters
    .filter(({ shop }) => takes(shop, thing.blueprint))
    .sort((a, b) => payable(b, thing) - payable(a, thing))[0];

export const saleable = defineCheck("saleable", ({ actor, thing, other }) => {
  const counters = openCounters(actor, other);
  if (isRefusal(counters)) return counters;
  const buyer = buyerOf(counters, thing);
  const keeper = (buyer ?? (counters[0] as Counter)).keeper;
  if (!buyer || !offerFor(buyer, thing)) return refuse.notWanted({ keeper, thing });
  if (offerFor(buyer, thing) > (purseOf(buyer) ?? Infinity)) return refuse.shopTooPoor({ keeper, thing });
  if (thing.descendants().some((inner) => !isAtHome(inner))) return refuse.notEmpty({ thing });
  return validate(permitted("sell"), { actor, thing, other: keeper });
});
export const canSell: Requirement = [canPartWith, saleable];

function addToWares(counter: Counter, thing: Entity): void {
  const { keeper, shop } = counter;
  const { path } = thing.blueprint;
  const isCounted = usualStock(shop, path) !== undefined;
  if (isCounted) addToStock(counter, path);
  const { world } = keeper;
  world.move(thing, keeper);
  world.set(thing, FOR_SALE, true);
  forgetHome(thing);
  const wares = [...keeper.contents].filter((each) => each.get(FOR_SALE));
  if (isCounted || shop.sells?.includes(path)) world.destroy(thing);
  else if (wares.length > MAX_SECOND_HAND) world.destroy(wares[0] as Entity);
}

/** What the shop gives for each thing in turn, as its stock grows, and those for which its purse no longer serves. */
function quote(
  counter: Counter,
  offered: readonly Entity[],
): { things: Entity[]; amount: number; unsold: Entity[] } {
  const purse = purseOf(counter) ?? Infinity;
  const bought = new Map<string, number>();
  const lot = { things: [] as Entity[], amount: 0, unsold: [] as Entity[] };
  for (const thing of offered) {
    const { path } = thing.blueprint;
    const before = usualStock(counter.shop, path) === undefined ? 0 : (bought.get(path) ?? 0);
    const offer = offerFor(counter, thing, before);
    if (!offer || lot.amount + offer > purse) lot.unsold.push(thing);
    else {
      lot.things.push(thing);
      lot.amount += offer;
      bought.set(path, before + 1);
    }
  }
  return lot;
}

/** Sells `thing` and any `more` to the keeper `target`, for one sum. */
export const sell: Action<Lot> = defineAction<Lot>({
  name: "sell",
  roles: { thing: canSell, target: [] },
  perform(turn, { actor, thing, more = [], target }) {
    const isForSale = (each: Entity): boolean =>
      !each.destroyed && !refusalOf(actor, sell, { thing: each, target });
    // Interceptors have been asked about the first only. A script may take any of them away meanwhile.
    const allowed = more.filter((each) => proceeds(turn, { act: "sell", actor, thing: each, other: target }));
    const counter = countersAt(actor).find(({ keeper }) => keeper === target);
    if (!counter) return undefined;
    const { things, amount, unsold } = quote(counter, [thing, ...allowed].filter(isForSale));
    if (!things.length) return undefined;
    const full = cannotHold(actor, actor, amount);
    if (full) return full;
    turn.emit(sold, { actor, target, things, amount, sum: spellCoins(amount) });
    for (const each of things) addToWares(counter, each);
    spendFromPurse(counter, amount);
    turn.excuse(unsold.map((each) => refuse.shopTooPoor({ keeper: target, thing: each })));
    return addCoins(actor, amount);
  },
  report: null,
});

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
import { type Counter, closedNow, countersAt, FOR_SALE, noShop, offerFor } from "./counter.js";
import { refuse, says } from "./messages.js";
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

/** A pet walks, and anything else must be carried. */
const carriable = defineCheck("carriable", ({ actor, thing }) =>
  thing.isLiving ? undefined : validate([portable, fits], { actor, thing, other: actor }),
);

function cannotBuy(
  actor: Entity,
  { more = [], target, price }: Lot & { price: number },
): Refusal | undefined {
  const counters = openCounters(actor, target);
  return isRefusal(counters) ? counters : cannotPay(actor, actor, price * (1 + more.length));
}

/** Buys `thing` and any `more`, which the keeper `target` holds, for `price` coins each. It is all or nothing. */
export const buy: Action<Lot & { price: number }> = defineAction<Lot & { price: number }>({
  name: "buy",
  roles: { thing: carriable, target: [] },
  check: cannotBuy,
  perform(turn, { actor, thing, more = [], target, price }) {
    const things = [thing, ...more];
    for (const each of things) {
      // Each takes up room in the buyer's hands, so the next must be checked after it has moved.
      const refused = validate(buy.roles.thing, { actor, thing: each, other: target });
      if (refused) return refused;
      turn.world.set(each, FOR_SALE, undefined);
      turn.world.move(each, each.isLiving ? actor.outermost : actor);
    }
    const amount = price * things.length;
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

/** The open shop here that pays most for it. */
export const buyerOf = (counters: readonly Counter[], thing: Entity): Counter | undefined =>
  counters
    .filter(({ shop }) => takes(shop, thing.blueprint))
    .sort((a, b) => offerFor(b, thing) - offerFor(a, thing))[0];

export const saleable = defineCheck("saleable", ({ actor, thing, other }) => {
  const counters = openCounters(actor, other);
  if (isRefusal(counters)) return counters;
  const buyer = buyerOf(counters, thing);
  const keeper = (buyer ?? (counters[0] as Counter)).keeper;
  if (!buyer || !offerFor(buyer, thing)) return refuse.notWanted({ keeper, thing });
  if (thing.descendants().some((inner) => !isAtHome(inner))) return refuse.notEmpty({ thing });
  return validate(permitted("sell"), { actor, thing, other: keeper });
});
export const canSell: Requirement = [canPartWith, saleable];

function addToWares({ keeper, shop }: Counter, thing: Entity): void {
  const { world } = keeper;
  world.move(thing, keeper);
  world.set(thing, FOR_SALE, true);
  forgetHome(thing);
  const wares = [...keeper.contents].filter((each) => each.get(FOR_SALE));
  if (shop.sells?.includes(thing.blueprint.path)) world.destroy(thing);
  else if (wares.length > MAX_SECOND_HAND) world.destroy(wares[0] as Entity);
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
    const things = [thing, ...allowed].filter(isForSale);
    const counter = countersAt(actor).find(({ keeper }) => keeper === target);
    if (!counter || !things.length) return undefined;
    const amount = things.reduce((sum, each) => sum + offerFor(counter, each), 0);
    const full = cannotHold(actor, actor, amount);
    if (full) return full;
    turn.emit(sold, { actor, target, things, amount, sum: spellCoins(amount) });
    for (const each of things) addToWares(counter, each);
    return addCoins(actor, amount);
  },
  report: null,
});

import {
  alike,
  authored,
  type Blueprint,
  blueprintsWhere,
  canAddress,
  carried,
  clearAway,
  defineCommand,
  type Entity,
  eyesOf,
  fold,
  type Guard,
  indented,
  isRefusal,
  link,
  needs,
  type Outcome,
  one,
  optional,
  phrase,
  reachable,
  showsTo,
  some,
  spawn,
  styled,
  type Turn,
  type World,
} from "../../../sdk.js";
import { cannotPay, hasMoney, MONEY, moneyName, spellCoins } from "../money/index.js";
import { buy, buyerOf, canSell, openCounters, saleable, sell } from "./actions.js";
import { shopKey, wareName } from "./components.js";
import {
  buyCommand,
  type Counter,
  closedNow,
  countersAt,
  FOR_SALE,
  noShop,
  onOffer,
  pricesOfLot,
} from "./counter.js";
import { stockOf, takeFromStock } from "./ledger.js";
import { refuse, says } from "./messages.js";
import { notForSale, type Order, readOrders, readPricedOrder } from "./orders.js";
import { offerFor } from "./prices.js";
import { sharePrice } from "./resale.js";
import { waresNamed } from "./wares.js";

const SHOPPING = {
  ...MONEY,
  isOffered: (world: World) => hasMoney(world) && blueprintsWhere(world, shopKey.of).length > 0,
};

const isKeeper = needs("a-keeper", shopKey.of, (thing) => says.noShopKept({ thing }));
const KEEPER = optional(one([canAddress, isKeeper]));

const list = defineCommand({
  verb: "list",
  aliases: ["wares", "browse"],
  summary: "See what a shop sells. Name a ware to hear more of it.",
  ...SHOPPING,
  args: { ware: optional(phrase()) },
  perform(turn, { ware: words }) {
    const counters = openCounters(turn.actor);
    if (isRefusal(counters)) return counters;
    const all = onOffer(counters);
    const shown = words === undefined ? all : waresNamed(turn.actor, all, fold(words)).offers;
    if (words !== undefined && !shown.length) return notForSale(words);
    for (const counter of counters) {
      const lines = shown
        .filter((each) => each.counter === counter)
        .map((each) => {
          const { blueprint, price, left } = each.ware;
          return says.ware({
            number: each.number,
            name: link(styled("thing", wareName(blueprint)), buyCommand(each.ware)),
            sum: spellCoins(price),
            left,
            description: words !== undefined && authored(blueprint.description ?? ""),
          });
        });
      if (lines.length) turn.tell(indented(says.sells({ keeper: counter.keeper }), lines));
      else if (!all.length) turn.tell(says.soldOut({ keeper: counter.keeper }));
    }
    return undefined;
  },
});

/** Each thing in a new ware must also be priced and saved, and a hundred full crates would hold up every player. */
const WORK_PER_THING = 200;

function makeWare(keeper: Entity, blueprint: Blueprint): Entity {
  const ware = spawn(keeper.world, blueprint, keeper);
  keeper.world.work.spend(WORK_PER_THING * (1 + ware.descendants().length));
  return ware;
}

function purchase(turn: Turn, { counter, ware, count, words }: Order): Outcome {
  const { actor, world } = turn;
  const { keeper } = counter;
  const { blueprint } = ware;
  // An earlier order of the same command may have had some.
  const secondHand = ware.secondHand?.filter((thing) => thing.env === keeper);
  const stock = secondHand ? undefined : stockOf(counter, blueprint.path);
  const left = secondHand?.length ?? stock ?? Infinity;
  if (!left) return notForSale(words);
  if (count > left) return refuse.tooFewWares({ keeper, count: left }, keeper);
  const prices = pricesOfLot(counter, ware, count);
  const total = prices.reduce((sum, price) => sum + price);
  const short = cannotPay(actor, actor, total);
  if (short) return short;
  const made = secondHand ? [] : prices.map(() => makeWare(keeper, blueprint));
  for (const thing of made) world.set(thing, FOR_SALE, true);
  const things = secondHand?.slice(0, count) ?? made;
  const [thing, ...more] = things;
  const outcome = thing && turn.perform(buy, { thing, more, target: keeper, price: ware.price, total });
  for (const [at, each] of things.entries()) {
    // A script that stops the sale does not undo the command, so what was made for it would stay with the keeper.
    if (each.env === keeper && each.get(FOR_SALE)) {
      if (!secondHand) clearAway(each);
      continue;
    }
    // Only what time supplies may be sold on at a profit. Anything else could be bought again at once, without end.
    const isFresh = stock !== undefined && takeFromStock(counter, blueprint.path);
    if (!isFresh && !each.destroyed) sharePrice(each, prices[at] ?? 0);
  }
  return outcome;
}

/** Where there is no shop, `buy` is left to the verb `ask`, so that a character can answer for what it has. */
export const askInsteadOfBuying: Guard = {
  name: "no-shop",
  acts: ["command"],
  isNeeded: SHOPPING.isOffered,
  test({ actor, command }) {
    if (command?.verb !== "buy" || countersAt(actor).length) return undefined;
    const isAskable = (who: Entity): boolean => "topics" in who.blueprint && showsTo(eyesOf(actor), who);
    return [...actor.outermost.occupants].some(isAskable) ? noShop(actor) : undefined;
  },
};

const buyVerb = defineCommand({
  verb: "buy",
  aliases: ["purchase"],
  summary: "Buy from a shop.",
  get help() {
    return `Name a ware, or give its number in the list: "buy torch", "buy 3 buns and a torch", "buy cheapest sword", "buy #2". "buy torch for 4 ${moneyName()}" is refused at any other price.`;
  },
  ...SHOPPING,
  args: { ware: phrase(), keeper: KEEPER },
  natural: ["buy {ware} from {keeper}"],
  unix: ["buy {ware}"],
  menu: {
    choices({ actor, thing }) {
      const offers = onOffer(countersAt(actor).filter((counter) => !closedNow(counter)));
      return offers.flatMap(({ counter, ware }) =>
        counter.keeper === thing
          ? {
              label: says.wareLabel({ name: wareName(ware.blueprint), sum: spellCoins(ware.price) }),
              command: buyCommand(ware),
            }
          : [],
      );
    },
  },
  complete: (actor) => onOffer(countersAt(actor)).flatMap(({ ware }) => ware.blueprint.ids),
  perform(turn, { ware: typed, keeper }) {
    const { actor } = turn;
    const counters = openCounters(actor, keeper);
    if (isRefusal(counters)) return counters;
    // The numbers run on through all the shops in the room, even where one keeper is named.
    const everywhere = keeper ? (openCounters(actor) as Counter[]) : counters;
    const offers = onOffer(everywhere).filter(({ counter }) => !keeper || counter.keeper === keeper);
    const orders = readPricedOrder(actor, offers, typed) ?? readOrders(actor, offers, typed);
    if (isRefusal(orders)) return orders;
    for (const order of orders) {
      // A refusal of any one undoes them all.
      const refused = purchase(turn, order);
      if (refused) return refused;
    }
    return undefined;
  },
});

const GOODS = { things: some(canSell, { all: "me", with: "keeper" }), keeper: KEEPER };

const sellVerb = defineCommand({
  verb: "sell",
  summary: "Sell what you carry to a shop.",
  ...SHOPPING,
  args: GOODS,
  natural: ["sell {things} to {keeper}"],
  unix: ["sell {things}"],
  perform(turn, { things, keeper }) {
    const { actor } = turn;
    const counters = openCounters(actor, keeper) as Counter[];
    const whole = things.filter((thing) => !things.some((outer) => thing.isWithin(outer)));
    for (const [thing, ...more] of alike(whole, (each) => buyerOf(counters, each)?.keeper.path ?? "")) {
      const refused = turn.perform(sell, {
        thing,
        more,
        target: (buyerOf(counters, thing) as Counter).keeper,
      });
      if (refused) return refused;
    }
    return undefined;
  },
});

const value = defineCommand({
  verb: "value",
  aliases: ["appraise"],
  summary: "Ask what a shop would pay for something.",
  ...SHOPPING,
  args: { ...GOODS, things: some([reachable, carried, saleable], { all: "me", with: "keeper" }) },
  unix: ["value {things}"],
  perform(turn, { things }) {
    const counters = openCounters(turn.actor) as Counter[];
    for (const [thing] of alike(things, ({ blueprint }) => blueprint.path)) {
      const counter = buyerOf(counters, thing) as Counter;
      turn.tell(says.valued({ keeper: counter.keeper, sum: spellCoins(offerFor(counter, thing)), thing }));
    }
  },
});

export const shopVerbs = [list, buyVerb, sellVerb, value];

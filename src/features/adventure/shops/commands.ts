import {
  type ActorEvent,
  alike,
  authored,
  blueprintsWhere,
  canAddress,
  canPartWith,
  capitalise,
  carried,
  defineCheck,
  defineCommand,
  type Entity,
  eyesOf,
  fits,
  fold,
  indented,
  isAtHome,
  isRefusal,
  link,
  narrated,
  needs,
  type Outcome,
  one,
  optional,
  permitted,
  phrase,
  portable,
  type Refusal,
  type Requirement,
  reachable,
  refusal,
  showsTo,
  some,
  spawn,
  styled,
  The,
  type Turn,
  the,
  validate,
  type World,
} from "../../../sdk.js";
import { addCoins, cannotHold, cannotPay, hasMoney, MONEY, spellCoins } from "../money/index.js";
import { shopKey, takes } from "./components.js";
import {
  buyCommand,
  type Counter,
  closedNow,
  countersAt,
  FOR_SALE,
  noShop,
  offerFor,
  onOffer,
  wareNamed,
} from "./counter.js";
import { notStocked, type Order, readOrders, readPricedOrder } from "./orders.js";
import { forgetHome, sharePrice } from "./resale.js";

/** A keeper throws out the oldest of what it has bought, past this many. */
const MAX_SECOND_HAND = 60;

export interface Sale extends ActorEvent {
  readonly target: Entity;
  readonly things: readonly Entity[];
  readonly amount: number;
  readonly sum: string;
}
/** The actor has bought `things` from `target`. */
export const bought = narrated<Sale>("buy", "{actor} {buy|buys} {things} from {target} for {sum}.");
/** The actor has sold `things` to `target`. */
export const sold = narrated<Sale>("sell", "{actor} {sell|sells} {things} to {target} for {sum}.");

const SHOPPING = {
  ...MONEY,
  isOffered: (world: World) => hasMoney(world) && blueprintsWhere(world, shopKey.of).length > 0,
};

const isKeeper = needs("a-keeper", shopKey.of, (thing) => `${The(thing)} keeps no shop.`);
const KEEPER = optional(one([canAddress, isKeeper]));

/** The shops here that will serve the actor now, or why none will. */
function openCounters(actor: Entity, keeper?: Entity): Counter[] | Refusal {
  const all = countersAt(actor).filter((counter) => !keeper || counter.keeper === keeper);
  const reasons = all.map(
    (counter) => closedNow(counter) ?? validate(permitted("shop"), { actor, thing: counter.keeper }),
  );
  const open = all.filter((_, index) => !reasons[index]);
  return open.length ? open : (reasons[0] ?? noShop(actor));
}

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
    const shown = words === undefined ? all : wareNamed(all, fold(words));
    if (words !== undefined && !shown.length) return notStocked(words);
    for (const counter of counters) {
      const lines = shown
        .filter((each) => each.counter === counter)
        .map((each) => {
          const { blueprint, price, secondHand } = each.ware;
          const number = `#${each.number}`;
          const more =
            words !== undefined && blueprint.description ? `. ${authored(blueprint.description)}` : "";
          return `${number} ${link(styled("thing", blueprint.name), buyCommand(each.ware))}, ${spellCoins(price)}${secondHand ? ` (${secondHand.length} left)` : ""}${more}`;
        });
      if (lines.length) turn.tell(indented(`${The(counter.keeper)} sells:`, lines));
      else if (!all.length) turn.tell(`${The(counter.keeper)} has nothing for sale.`);
    }
    return undefined;
  },
});

function purchase(turn: Turn, { counter: { keeper }, ware, count, words }: Order): Outcome {
  const { actor, world } = turn;
  const { blueprint, price } = ware;
  // An earlier order of the same command may have had some.
  const secondHand = ware.secondHand?.filter((thing) => thing.env === keeper);
  if (secondHand?.length === 0) return notStocked(words);
  if (secondHand && count > secondHand.length)
    return refusal("too-few-wares", `${The(keeper)} has only ${secondHand.length} of those.`, keeper);
  const amount = price * count;
  const short = cannotPay(actor, actor, amount);
  if (short) return short;
  const things: Entity[] = [];
  // A refusal undoes the whole command, so the clones that it has made by then never were.
  for (let index = 0; index < count; index++) {
    const thing = secondHand?.[index] ?? spawn(world, blueprint, keeper);
    if (!secondHand) sharePrice(thing, price);
    const refused =
      validate(thing.isLiving ? [] : [portable, fits], { actor, thing, other: actor }) ??
      validate(permitted("buy"), { actor, thing, other: keeper });
    if (refused) return refused;
    world.move(thing, thing.isLiving ? actor.outermost : actor);
    things.push(thing);
  }
  addCoins(actor, -amount);
  return turn.emit(bought, { actor, target: keeper, things, amount, sum: spellCoins(amount) });
}

const buy = defineCommand({
  verb: "buy",
  aliases: ["purchase"],
  summary: "Buy from a shop.",
  help: 'Name a ware, or give its number in the list: "buy torch", "buy 3 buns and a torch", "buy #2". "buy torch for 4 coins" is refused at any other price.',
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
              label: `${capitalise(ware.blueprint.name)}, ${spellCoins(ware.price)}`,
              command: buyCommand(ware),
            }
          : [],
      );
    },
  },
  complete: (actor) => onOffer(countersAt(actor)).flatMap(({ ware }) => ware.blueprint.ids),
  perform(turn, { ware: typed, keeper }) {
    const { actor } = turn;
    // Where there is no shop, a character may still answer for what it has.
    const isAskable = (who: Entity): boolean => "topics" in who.blueprint && showsTo(eyesOf(actor), who);
    if (!countersAt(actor).length && [...actor.outermost.occupants].some(isAskable))
      return void turn.run(`ask about ${typed}`);
    const counters = openCounters(actor, keeper);
    if (isRefusal(counters)) return counters;
    // The numbers run on through all the shops in the room, even where one keeper is named.
    const everywhere = keeper ? (openCounters(actor) as Counter[]) : counters;
    const offers = onOffer(everywhere).filter(({ counter }) => !keeper || counter.keeper === keeper);
    const orders = readPricedOrder(offers, typed) ?? readOrders(offers, typed);
    if (isRefusal(orders)) return orders;
    for (const order of orders) {
      // A refusal of any one undoes them all.
      const refused = purchase(turn, order);
      if (refused) return refused;
    }
    return undefined;
  },
});

/** The open shop here that pays most for it. */
const buyerOf = (counters: readonly Counter[], thing: Entity): Counter | undefined =>
  counters
    .filter(({ shop }) => takes(shop, thing.blueprint))
    .sort((a, b) => offerFor(b, thing) - offerFor(a, thing))[0];

const saleable = defineCheck("saleable", ({ actor, thing, other }) => {
  const counters = openCounters(actor, other);
  if (isRefusal(counters)) return counters;
  const buyer = buyerOf(counters, thing);
  const keeper = (buyer ?? (counters[0] as Counter)).keeper;
  if (!buyer || !offerFor(buyer, thing))
    return refusal("not-wanted", `${The(keeper)} will give you nothing for ${the(thing)}.`, thing);
  if (thing.descendants().some((inner) => !isAtHome(inner)))
    return refusal("not-empty", `Empty ${the(thing)} first.`, thing);
  return validate(permitted("sell"), { actor, thing, other: keeper });
});
const canSell: Requirement = [canPartWith, saleable];

function takeIntoStock({ keeper, shop }: Counter, thing: Entity): void {
  const { world } = keeper;
  world.move(thing, keeper);
  world.set(thing, FOR_SALE, true);
  forgetHome(thing);
  const stock = [...keeper.contents].filter((each) => each.get(FOR_SALE));
  if (shop.sells?.includes(thing.blueprint.path)) world.destroy(thing);
  else if (stock.length > MAX_SECOND_HAND) world.destroy(stock[0] as Entity);
}

const GOODS = { things: some(canSell, { all: "me", with: "keeper" }), keeper: KEEPER };

const sell = defineCommand({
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
    for (const lot of alike(whole, (thing) => buyerOf(counters, thing)?.keeper.path ?? "")) {
      const counter = buyerOf(counters, lot[0]) as Counter;
      const amount = lot.reduce((sum, thing) => sum + offerFor(counter, thing), 0);
      const full = cannotHold(actor, actor, amount);
      if (full) return full;
      turn.emit(sold, { actor, target: counter.keeper, things: lot, amount, sum: spellCoins(amount) });
      for (const thing of lot) takeIntoStock(counter, thing);
      addCoins(actor, amount);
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
      turn.tell(
        `${The(counter.keeper)} would pay ${spellCoins(offerFor(counter, thing))} for ${the(thing)}.`,
      );
    }
  },
});

export const shopVerbs = [list, buy, sell, value];

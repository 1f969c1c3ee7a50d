import {
  type Blueprint,
  blueprintsWhere,
  type CheckContext,
  compact,
  defineComponent,
  fold,
  readPeriod,
  referAll,
  type Sliced,
  warnUnlessLiving,
} from "../../../sdk.js";
import { needsOptIn } from "../../basics/ruleset/index.js";
import type { Expression } from "../../behaviour/rules/index.js";
import { moneySettings } from "../money/index.js";
import { byThing, readPrice } from "./read-shop.js";

/**
 * This is the area key `cost`. `costKey.of(thing)` is what the thing is worth in coins, or nothing if shops do not
 * deal in it.
 */
export const costKey = defineComponent({
  key: "cost",
  on: ["thing"],
  schema: ({ whole }) =>
    whole(0, 1e9).describe("What it is worth, in coins. Shops deal only in what has a cost."),
});

export const categoryKey = defineComponent({
  key: "category",
  on: ["thing"],
  schema: ({ word }) => word.describe("What a shop's `buys` knows it as, such as weapon."),
  read: fold,
});

/** A shop is the value of the area key `shop`. */
export interface Shop {
  /** Blueprints. It never runs out of those that have no `stock`. */
  readonly sells?: readonly string[];
  readonly buys?: true | readonly string[];
  readonly sellsAt?: Expression;
  readonly buysAt?: Expression;
  /** By blueprint: what counts as its cost in this shop. */
  readonly prices?: Readonly<Record<string, Expression>>;
  /** How many it has when left alone: of each that it sells, or by blueprint. */
  readonly stock?: number | Readonly<Record<string, number>>;
  readonly purse?: number;
  /** The seconds in which an empty stock or purse fills again. */
  readonly recovers?: number;
  readonly hours?: readonly (readonly [opens: number, closes: number])[];
  readonly rooms?: readonly string[];
}

/** Whether its prices are the same for everyone at all times, and it has no end of stock or money. */
export const hasFixedTerms = ({ sellsAt, buysAt, prices, stock, purse }: Shop): boolean =>
  typeof sellsAt !== "object" && typeof buysAt !== "object" && (prices ?? stock ?? purse) === undefined;

const sellRate = ({ sellsAt }: Shop): number => (typeof sellsAt === "number" ? sellsAt : 1);
const buyRate = ({ buysAt }: Shop): number => (typeof buysAt === "number" ? buysAt : 0.5);

export const hasPrice = ({ prices }: Shop, blueprint: Blueprint): boolean =>
  Boolean(costKey.of(blueprint)) || prices?.[blueprint.path] !== undefined;

export const takes = (shop: Shop, blueprint: Blueprint): boolean =>
  hasPrice(shop, blueprint) &&
  (shop.buys === true || (shop.buys?.includes(categoryKey.of(blueprint) ?? "") ?? false));

/** The small addition keeps 100 × 1.15 from coming to 114. */
export const wholeCoins = (price: number): number => Math.floor(price + 1e-6);

const priceAt = (rate: number, blueprint: Blueprint): number =>
  wholeCoins((costKey.of(blueprint) ?? 0) * rate);

/** Returns how many coins a shop whose prices do not move charges for a thing of this blueprint. */
export const askingPrice = (shop: Shop, blueprint: Blueprint): number =>
  Math.max(priceAt(sellRate(shop), blueprint), costKey.of(blueprint) ? 1 : 0);

/** Returns a function that gives the lowest rate at which any of these shops would sell a thing, new or second-hand. */
export function lowestRateAmong(shops: readonly Shop[]): (thing: Blueprint) => number {
  // By path, by category, and `true` for the shops that take anything.
  const sold = new Map<string, number>();
  const taken = new Map<string | true, number>();
  for (const shop of shops.toSorted((a, b) => sellRate(b) - sellRate(a))) {
    for (const path of shop.sells ?? []) sold.set(path, sellRate(shop));
    for (const kind of shop.buys === true ? [shop.buys] : (shop.buys ?? [])) taken.set(kind, sellRate(shop));
  }
  const secondHand = (thing: Blueprint): number =>
    Math.min(taken.get(categoryKey.of(thing) ?? "") ?? Infinity, taken.get(true) ?? Infinity);
  return (thing) =>
    Math.min(sold.get(thing.path) ?? Infinity, costKey.of(thing) ? secondHand(thing) : Infinity);
}

function* checkShops(context: CheckContext<Shop>): Sliced {
  const { uses, world, problems } = context;
  needsOptIn("shop", moneySettings)(context);
  warnUnlessLiving("shop", { ...context, uses: uses.filter(({ blueprint }) => blueprint.kind !== "room") });
  for (const { value, blueprint, locate } of uses)
    if (blueprint.kind === "room" && value.buys)
      problems.push(locate("buys").error("A room only sells. Give the shop a keeper."));
  if (!uses.length) return;
  const shops = uses.map(({ value }) => value).filter(hasFixedTerms);
  const highest = Math.max(...shops.map(buyRate));
  const lowestRate = lowestRateAmong(shops);
  const cheap = blueprintsWhere({ definitions: world }, costKey.of)
    .map((thing) => ({ thing, rate: lowestRate(thing) }))
    .filter(({ rate }) => rate < highest);
  for (const { value: shop, locate, isInherited } of uses) {
    if (isInherited) continue;
    yield;
    const paid = buyRate(shop);
    const bargain = (hasFixedTerms(shop) ? cheap : []).find(
      ({ thing, rate }) =>
        rate < paid && takes(shop, thing) && priceAt(paid, thing) > askingPrice({ sellsAt: rate }, thing),
    )?.thing;
    if (bargain)
      problems.push(
        locate().warning(
          `This shop would pay ${priceAt(buyRate(shop), bargain)} for ${bargain.path}, which can be bought for ${askingPrice({ sellsAt: lowestRate(bargain) }, bargain)}. It will pay no more than that.`,
        ),
      );
    const free = shop.sells?.find(
      (path) =>
        world.blueprints.has(path) &&
        shop.prices?.[path] === undefined &&
        costKey.of(world.blueprints.get(path) as Blueprint) === undefined,
    );
    if (free) problems.push(locate("sells").warning(`${free} has no "cost", so it is given away.`));
  }
}

/**
 * This is the area key `shop`. `shopKey.of(entity)` says what a shopkeeper or a room sells and buys, and at what
 * rates.
 */
export const shopKey = defineComponent({
  key: "shop",
  on: ["thing", "room"],
  schema: ({ z, keys, words, reference, flag, text, whole, duration }) => {
    const rate = z.union([z.number().min(0).max(1000), text]);
    const count = whole(0, 1e6);
    return keys({
      sells: z
        .array(reference("thing"))
        .describe("Its wares. It never runs out of those that have no `stock`."),
      buys: z
        .union([flag, words])
        .describe("The categories that it buys, or `true` for all that has a cost."),
      "sells-at": rate.describe("It charges the cost times this, which may be a sum. 1, by default."),
      "buys-at": rate.describe("It pays the cost times this, which may be a sum. 0.5, by default."),
      prices: z
        .record(z.string(), z.union([whole(0, 1e9), text]))
        .describe("For each thing named, a number or a sum that counts as its cost here."),
      stock: z
        .union([count, z.record(z.string(), count)])
        .describe("How many it has when left alone: of every ware, or of each thing named."),
      purse: whole(0, 1e9).describe("How much it can pay before it must recover. No end, by default."),
      recovers: duration.describe("How long an empty stock or purse takes to fill. An hour, by default."),
      hours: z
        .array(
          z.string().regex(/^(?:[01]?\d|2[0-4]) ?- ?(?:[01]?\d|2[0-4])$/, "must be two hours, such as 9-17"),
        )
        .describe("When it is open, by the world's clock."),
      rooms: z.array(reference("room")).describe("Where it trades. Anywhere, by default."),
    }).describe("It keeps a shop.");
  },
  read(input, { reader }): Shop {
    const { sells, buys, hours, rooms, prices, stock, purse, recovers } = input;
    return compact({
      sells: sells?.map((_, index) => reader.refer("thing", sells, index, true)),
      buys: Array.isArray(buys) ? buys.map(fold) : buys || undefined,
      sellsAt: readPrice(reader, input, "sells-at"),
      buysAt: readPrice(reader, input, "buys-at"),
      hours: hours?.map((range) => range.split("-").map(Number) as [number, number]),
      rooms: rooms && referAll(reader, "room", rooms),
      prices: prices && byThing(reader, prices, (key) => readPrice(reader, prices, key) ?? 0),
      stock: typeof stock === "object" ? byThing(reader, stock, (key) => stock[key] ?? 0) : stock,
      purse,
      recovers: (recovers && readPeriod(reader, input, "recovers")) || undefined,
    });
  },
  check: checkShops,
});

export const forSaleKey = defineComponent({
  key: "for-sale",
  on: ["placement"],
  schema: ({ flag }) => flag.describe("The keeper who has it sells it, and gets another at a reset."),
});

export const soldAsKey = defineComponent({
  key: "sold-as",
  safe: true,
  on: ["thing"],
  schema: ({ text }) =>
    text.describe('What a shop calls it, such as "a bottle of ale", if its name says too little.'),
});

export const wareName = (blueprint: Blueprint): string => soldAsKey.of(blueprint) ?? blueprint.name;

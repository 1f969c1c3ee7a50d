import {
  type Blueprint,
  blueprintsWhere,
  type CheckContext,
  compact,
  type Definitions,
  defineComponent,
  fold,
  referAll,
  type Sliced,
  warnUnlessLiving,
} from "../../../sdk.js";
import { needsOptIn } from "../../basics/ruleset/index.js";
import { moneySettings } from "../money/index.js";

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
  /** Blueprints, of which it never runs out. */
  readonly sells?: readonly string[];
  readonly buys?: true | readonly string[];
  readonly sellsAt?: number;
  readonly buysAt?: number;
  readonly hours?: readonly (readonly [opens: number, closes: number])[];
  readonly rooms?: readonly string[];
}

export const sellRate = ({ sellsAt = 1 }: Shop): number => sellsAt;
export const buyRate = ({ buysAt = 0.5 }: Shop): number => buysAt;

export const takes = ({ buys }: Shop, blueprint: Blueprint): boolean =>
  Boolean(costKey.of(blueprint)) &&
  (buys === true || (buys?.includes(categoryKey.of(blueprint) ?? "") ?? false));

/** The small addition keeps 100 × 1.15 from coming to 114. */
export const priceAt = (rate: number, blueprint: Blueprint): number =>
  Math.floor((costKey.of(blueprint) ?? 0) * rate + 1e-6);

/** Returns how many coins a shop charges for a thing of this blueprint. A thing that has a cost is never free. */
export const askingPrice = (shop: Shop, blueprint: Blueprint): number =>
  Math.max(priceAt(sellRate(shop), blueprint), costKey.of(blueprint) ? 1 : 0);

/** The least that any of these shops would charge for it, new or second-hand. */
export const cheapestAmong = (shops: readonly Shop[], blueprint: Blueprint): number =>
  Math.min(
    ...shops
      .filter((shop) => takes(shop, blueprint) || shop.sells?.includes(blueprint.path))
      .map((shop) => askingPrice(shop, blueprint)),
  );

/** Each thing that has a cost, with the lowest rate at which any of the shops would sell it. */
function lowestRates(shops: readonly Shop[], definitions: Definitions): { thing: Blueprint; rate: number }[] {
  // By path, by category, and `true` for the shops that take anything.
  const sold = new Map<string, number>();
  const taken = new Map<string | true, number>();
  for (const shop of shops.toSorted((a, b) => sellRate(b) - sellRate(a))) {
    for (const path of shop.sells ?? []) sold.set(path, sellRate(shop));
    for (const kind of shop.buys === true ? [shop.buys] : (shop.buys ?? [])) taken.set(kind, sellRate(shop));
  }
  return blueprintsWhere({ definitions }, costKey.of).map((thing) => ({
    thing,
    rate: Math.min(
      sold.get(thing.path) ?? Infinity,
      taken.get(categoryKey.of(thing) ?? "") ?? Infinity,
      taken.get(true) ?? Infinity,
    ),
  }));
}

function* checkShops(context: CheckContext<Shop>): Sliced {
  const { uses, world, problems } = context;
  needsOptIn("shop", moneySettings)(context);
  warnUnlessLiving("shop", { ...context, uses: uses.filter(({ blueprint }) => blueprint.kind !== "room") });
  for (const { value, blueprint, locate } of uses)
    if (blueprint.kind === "room" && value.buys)
      problems.push(locate("buys").error("A room only sells. Give the shop a keeper."));
  if (!uses.length) return;
  const shops = uses.map(({ value }) => value);
  const highest = Math.max(...shops.map(buyRate));
  const cheap = lowestRates(shops, world).filter(({ rate }) => rate < highest);
  for (const { value: shop, locate, isInherited } of uses) {
    if (isInherited) continue;
    yield;
    const paid = buyRate(shop);
    const bargain = cheap.find(
      ({ thing, rate }) =>
        rate < paid && takes(shop, thing) && priceAt(paid, thing) > askingPrice({ sellsAt: rate }, thing),
    )?.thing;
    if (bargain)
      problems.push(
        locate().warning(
          `This shop would pay ${priceAt(buyRate(shop), bargain)} for ${bargain.path}, which can be bought for ${cheapestAmong(shops, bargain)}. It will pay no more than that.`,
        ),
      );
    const free = shop.sells?.find(
      (path) =>
        world.blueprints.has(path) && costKey.of(world.blueprints.get(path) as Blueprint) === undefined,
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
  schema: ({ z, keys, words, flag }) => {
    const rate = z.number().min(0).max(1000);
    return keys({
      sells: words.describe("Things of which it never runs out."),
      buys: z
        .union([flag, words])
        .describe("The categories that it buys, or `true` for all that has a cost."),
      "sells-at": rate.describe("It charges the cost times this. 1, by default."),
      "buys-at": rate.describe("It pays the cost times this. 0.5, by default."),
      hours: z
        .array(
          z.string().regex(/^(?:[01]?\d|2[0-4]) ?- ?(?:[01]?\d|2[0-4])$/, "must be two hours, such as 9-17"),
        )
        .describe("When it is open, by the world's clock."),
      rooms: words.describe("Where it trades. Anywhere, by default."),
    }).describe("It keeps a shop.");
  },
  read: ({ sells, buys, hours, rooms, ...rates }, { reader }): Shop =>
    compact({
      sells: sells?.map((_, index) => reader.refer("thing", sells, index, true)),
      buys: Array.isArray(buys) ? buys.map(fold) : buys || undefined,
      sellsAt: rates["sells-at"],
      buysAt: rates["buys-at"],
      hours: hours?.map((range) => range.split("-").map(Number) as [number, number]),
      rooms: rooms && referAll(reader, "room", rooms),
    }),
  check: checkShops,
});

export const forSaleKey = defineComponent({
  key: "for-sale",
  on: ["placement"],
  schema: ({ flag }) => flag.describe("The keeper who has it sells it, and gets another at a reset."),
});

// Who is selling what, here and now.

import { stockOf } from "./ledger.js";
import { type Counter, chargeFor } from "./prices.js";

export type { Counter } from "./prices.js";

import {
  alike,
  areaOf,
  type Blueprint,
  cannotSee,
  confinementOf,
  type Entity,
  eyesOf,
  isBlind,
  markOf,
  type Refusal,
  savedField,
  showsTo,
} from "../../../sdk.js";
import { hasMoney, moneyName } from "../money/index.js";
import { gameHour, hasClock, spellHour } from "../weather/index.js";
import { forSaleKey, shopKey } from "./components.js";
import { refuse, says } from "./messages.js";

/** It was sold to the keeper who holds it, or placed with them to be sold. */
export const FOR_SALE = savedField<boolean>("forSale", { clearedOnMove: true, placed: forSaleKey.of });

export interface Ware {
  readonly blueprint: Blueprint;
  readonly price: number;
  /** How many are left, if the shop keeps count. */
  readonly left?: number;
  /** The very things, for what is not made as it is bought. */
  readonly secondHand?: readonly Entity[];
}

export function countersAt(actor: Entity): Counter[] {
  const counters: Counter[] = [];
  const room = actor.outermost;
  for (const keeper of hasMoney(actor.world) ? [...room.occupants, room] : []) {
    const shop = shopKey.of(keeper);
    if (
      shop &&
      (shop.rooms?.includes(room.path) ?? true) &&
      (keeper.isRoom ? !isBlind(actor) : showsTo(eyesOf(actor), keeper))
    )
      counters.push({ keeper, shop, customer: actor });
  }
  return counters;
}

export const noShop = (actor: Entity): Refusal => cannotSee(actor) ?? refuse.noShop();

export function closedNow({ keeper, shop: { hours } }: Counter): Refusal | undefined {
  const { world } = keeper;
  const hour = gameHour(world);
  const isOpen = ([opens, closes]: readonly [number, number]): boolean =>
    opens <= closes ? hour >= opens && hour < closes : hour >= opens || hour < closes;
  if (!hours || !hasClock(world) || hours.some(isOpen)) return undefined;
  const times = hours.map(([opens, closes]) =>
    says.hours({ opens: spellHour(opens), closes: spellHour(closes) }),
  );
  return refuse.shopClosed({ keeper, times, hour: spellHour(hour) }, keeper);
}

export function waresOf(counter: Counter): Ware[] {
  const { keeper, shop } = counter;
  const area = confinementOf(keeper);
  // An author sets the prices, so could otherwise give away whatever of another area the shop had been stocked with.
  const own = shop.sells?.filter((path) => area === undefined || areaOf(path) === area);
  const listed = (own ?? []).flatMap((path) => keeper.world.blueprint(path) ?? []);
  const used = alike(
    [...keeper.contents].filter((thing) => thing.get(FOR_SALE)),
    ({ blueprint }) => blueprint.path,
  );
  return [
    ...listed.flatMap((blueprint) => {
      const left = stockOf(counter, blueprint.path);
      return left === 0 ? [] : { blueprint, price: chargeFor(counter, blueprint), left };
    }),
    ...used.map((secondHand) => ({
      blueprint: secondHand[0].blueprint,
      price: chargeFor(counter, secondHand[0].blueprint),
      left: secondHand.length,
      secondHand,
    })),
  ];
}

/** The price of each of `count` in turn, which may rise as the stock falls. */
export const pricesOfLot = (
  counter: Counter,
  { blueprint, left, secondHand }: Ware,
  count: number,
): number[] =>
  Array.from({ length: count }, (_, sold) =>
    chargeFor(counter, blueprint, left === undefined || secondHand ? 0 : sold),
  );

/** What a link calls a ware, such as `sword @3fa9c1`. Unlike its number, this never comes to mean another. */
const markedName = ({ blueprint }: Ware): string =>
  `${blueprint.ids.find((id) => /^\p{L}+$/u.test(id)) ?? "ware"} ${markOf(blueprint.path)}`;

/** The command that buys this ware at this price, or is refused. */
export const buyCommand = (ware: Ware): string =>
  `buy ${markedName(ware)} for ${ware.price} ${moneyName(ware.price)}`;

export interface Offer {
  readonly counter: Counter;
  readonly ware: Ware;
  readonly number: number;
}

/** Numbered as `list` shows them. */
export const onOffer = (counters: readonly Counter[]): Offer[] =>
  counters
    .flatMap((counter) => waresOf(counter).map((ware) => ({ counter, ware })))
    .map((offer, index) => ({ ...offer, number: index + 1 }));

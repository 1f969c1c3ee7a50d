// What the words of a `buy` ask for.

import {
  type Entity,
  excerpt,
  fold,
  isRefusal,
  onlyOne,
  type Refusal,
  readNumber,
  replaceOutsideBrackets,
  withoutArticle,
} from "../../../sdk.js";
import { isMoneyWord, spellCoins } from "../money/index.js";
import { wareName } from "./components.js";
import { type Counter, type Offer, pricesOfLot, type Ware } from "./counter.js";
import { refuse } from "./messages.js";
import { waresNamed } from "./wares.js";

const MAX_AT_ONCE = 100;

export const notForSale = (words: string): Refusal =>
  refuse.notStocked({ name: excerpt(words.replace(/ @\w+$/, "")) });

/** One of the things that a `buy` asks for. */
export interface Order {
  readonly counter: Counter;
  readonly ware: Ware;
  readonly count: number;
  /** As the buyer named it. */
  readonly words: string;
}

const isWare = (actor: Entity, all: readonly Offer[], words: string): boolean =>
  waresNamed(actor, all, fold(words)).offers.length > 0;

/** `bread` means "a bread" or "a loaf of bread" before "a waybread" that also answers to it. */
function likeliest(offers: readonly Offer[], words: string): readonly Offer[] {
  const nameOf = ({ ware }: Offer): string => fold(withoutArticle(wareName(ware.blueprint)));
  const whole = offers.filter((each) => nameOf(each) === words);
  const named = offers.filter((each) => ` ${nameOf(each)} `.includes(` ${words} `));
  return [whole, named].find(({ length }) => length) ?? offers;
}

/** Parts `3 buns` or `3*bun` into the count and the ware. Nothing, if the first word is no number. */
function afterCount(typed: string): { count: number | undefined; words: string } | undefined {
  const [, first = "", words = ""] = /^(\S+?)(?: |\*)(.+)$/.exec(fold(typed)) ?? [];
  const count = readNumber(first);
  return count !== undefined || /^[-+]?[\d.]+$/.test(first) ? { count, words } : undefined;
}

/** One order, or one for each match of words such as `all[cost < 5]`. */
function readOrder(actor: Entity, all: readonly Offer[], typed: string): [Order, ...Order[]] | Refusal {
  const counted = afterCount(typed);
  const { count, words } = counted && !isWare(actor, all, typed) ? counted : { count: 1, words: fold(typed) };
  if (!count || count > MAX_AT_ONCE) return refuse.badCount({ most: MAX_AT_ONCE });
  const { offers, isEach } = waresNamed(actor, all, /^\d+$/.test(words) ? `#${words}` : words);
  const meant = isEach ? offers : likeliest(offers, words);
  const [found, ...others] = meant.map((offer) => ({ ...offer, count, words }));
  if (!found) return notForSale(words);
  if (isEach) return [found, ...others];
  if (others.some(({ ware }) => wareName(ware.blueprint) !== wareName(found.ware.blueprint))) {
    const choices = meant.map((each) => `#${each.number} ${wareName(each.ware.blueprint)}`);
    return refuse.whichWare({ choices: choices.slice(0, 8) });
  }
  return [found];
}

function petRefusal(orders: readonly Order[]): Refusal | undefined {
  const pets = orders.reduce((sum, { ware, count }) => sum + (ware.blueprint.living ? count : 0), 0);
  return pets > 1 ? refuse.onePet() : undefined;
}

/** All are read against one list, whose numbers would shift as wares sold out. */
export function readOrders(actor: Entity, all: readonly Offer[], typed: string): Order[] | Refusal {
  // A ware may have "and" in its name, with or without a count before it.
  const isOne = [typed, afterCount(typed)?.words].some((words) => words && isWare(actor, all, words));
  const orders: Order[] = [];
  for (const name of isOne
    ? [typed]
    : replaceOutsideBrackets(typed, /,? and |, ?/gi, () => "\n").split("\n")) {
    const order = readOrder(actor, all, name);
    if (isRefusal(order)) return order;
    orders.push(...order);
  }
  return petRefusal(orders) ?? orders;
}

/** `buy sword for 12 coins` is one ware at just that price. Nothing, if the words name no price. */
export function readPricedOrder(
  actor: Entity,
  all: readonly Offer[],
  typed: string,
): Order[] | Refusal | undefined {
  const [, words, price, unit = ""] = /^(.+) for (\d+) (\D+)$/.exec(fold(typed)) ?? [];
  if (words === undefined || !isMoneyWord(unit) || isWare(actor, all, typed)) return undefined;
  const orders = readOrder(actor, all, words);
  if (isRefusal(orders)) return orders;
  const [order, another] = orders;
  if (another) return onlyOne();
  const { count, ware } = order;
  const totalAt = (offer: Omit<Offer, "number">): number =>
    pricesOfLot(offer.counter, offer.ware, count).reduce((sum, each) => sum + each);
  const agreed = all.find(
    (each) => each.ware.blueprint === ware.blueprint && totalAt(each) === Number(price),
  );
  return agreed
    ? (petRefusal([order]) ?? [{ ...order, ...agreed }])
    : refuse.otherPrice({ sum: spellCoins(totalAt(order)) });
}

// What the words of a `buy` ask for.

import { excerpt, fold, isRefusal, listed, type Refusal, readNumber, refusal } from "../../../sdk.js";
import { spellCoins } from "../money/index.js";
import { type Counter, type onOffer, type Ware, wareNamed } from "./counter.js";

const MAX_AT_ONCE = 100;

export const notForSale = (words: string): Refusal =>
  refusal("not-stocked", `There is no "${excerpt(words.replace(/ @\w+$/, ""))}" for sale here. Try "list".`);

/** One of the things that a `buy` asks for. */
export interface Order {
  readonly counter: Counter;
  readonly ware: Ware;
  readonly count: number;
  /** As the buyer named it. */
  readonly words: string;
}

function readOrder(all: ReturnType<typeof onOffer>, typed: string): Order | Refusal {
  const [, first = "", rest = ""] = /^(\S+?)(?: |\*)(.+)$/.exec(fold(typed)) ?? [];
  const isCounted =
    !wareNamed(all, fold(typed)).length && (readNumber(first) !== undefined || /^[-+]?[\d.]+$/.test(first));
  const count = isCounted ? readNumber(first) : 1;
  if (!count || count > MAX_AT_ONCE)
    return refusal("bad-count", `You can buy from 1 to ${MAX_AT_ONCE} of a thing at once.`);
  const words = isCounted ? rest : fold(typed);
  const fitting = wareNamed(all, /^\d+$/.test(words) ? `#${words}` : words);
  const [found] = fitting;
  if (!found) return notForSale(words);
  if (fitting.some(({ ware }) => ware.blueprint.name !== found.ware.blueprint.name)) {
    const choices = fitting.map((each) => `#${all.indexOf(each) + 1} ${each.ware.blueprint.name}`);
    return refusal("which-ware", `That could be ${listed(choices.slice(0, 8), "or")}. Buy it by its number.`);
  }
  return { ...found, count, words };
}

function petRefusal(orders: readonly Order[]): Refusal | undefined {
  const pets = orders.reduce((sum, { ware, count }) => sum + (ware.blueprint.living ? count : 0), 0);
  return pets > 1 ? refusal("one-pet", "Pets are sold one at a time.") : undefined;
}

/** All are read against one list, whose numbers would shift as wares sold out. */
export function readOrders(all: ReturnType<typeof onOffer>, typed: string): Order[] | Refusal {
  // A ware may have "and" in its name, with or without a count before it.
  const isOne = [typed, typed.replace(/^\S+ (?!and )/i, "")].some(
    (words) => wareNamed(all, fold(words)).length > 0,
  );
  const orders: Order[] = [];
  for (const name of isOne ? [typed] : typed.split(/,? and |, /i)) {
    const order = readOrder(all, name);
    if (isRefusal(order)) return order;
    orders.push(order);
  }
  return petRefusal(orders) ?? orders;
}

/** `buy sword for 12 coins` is one ware at just that price. Nothing, if the words name no price. */
export function readPricedOrder(
  all: ReturnType<typeof onOffer>,
  typed: string,
): Order[] | Refusal | undefined {
  const [, words, price] = /^(.+) for (\d+) coins?$/.exec(fold(typed)) ?? [];
  if (words === undefined || wareNamed(all, fold(typed)).length) return undefined;
  const order = readOrder(all, words);
  if (isRefusal(order)) return order;
  const { count, ware } = order;
  const agreed = all.find(
    (each) => each.ware.blueprint === ware.blueprint && each.ware.price * count === Number(price),
  );
  const cost = `That costs ${spellCoins(ware.price * count)} here, so nothing was bought.`;
  return agreed ? (petRefusal([order]) ?? [{ ...order, ...agreed }]) : refusal("other-price", cost);
}

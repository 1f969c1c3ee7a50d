// What the words of a `buy` ask for.

import { excerpt, fold, isRefusal, type Refusal, readNumber } from "../../../sdk.js";
import { isMoneyWord, spellCoins } from "../money/index.js";
import { type Counter, type onOffer, type Ware, wareNamed } from "./counter.js";
import { refuse } from "./messages.js";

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

function readOrder(all: ReturnType<typeof onOffer>, typed: string): Order | Refusal {
  const [, first = "", rest = ""] = /^(\S+?)(?: |\*)(.+)$/.exec(fold(typed)) ?? [];
  const isCounted =
    !wareNamed(all, fold(typed)).length && (readNumber(first) !== undefined || /^[-+]?[\d.]+$/.test(first));
  const count = isCounted ? readNumber(first) : 1;
  if (!count || count > MAX_AT_ONCE) return refuse.badCount({ most: MAX_AT_ONCE });
  const words = isCounted ? rest : fold(typed);
  const fitting = wareNamed(all, /^\d+$/.test(words) ? `#${words}` : words);
  const [found] = fitting;
  if (!found) return notForSale(words);
  if (fitting.some(({ ware }) => ware.blueprint.name !== found.ware.blueprint.name)) {
    const choices = fitting.map((each) => `#${all.indexOf(each) + 1} ${each.ware.blueprint.name}`);
    return refuse.whichWare({ choices: choices.slice(0, 8) });
  }
  return { ...found, count, words };
}

function petRefusal(orders: readonly Order[]): Refusal | undefined {
  const pets = orders.reduce((sum, { ware, count }) => sum + (ware.blueprint.living ? count : 0), 0);
  return pets > 1 ? refuse.onePet() : undefined;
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
  const [, words, price, unit = ""] = /^(.+) for (\d+) (\D+)$/.exec(fold(typed)) ?? [];
  if (words === undefined || !isMoneyWord(unit) || wareNamed(all, fold(typed)).length) return undefined;
  const order = readOrder(all, words);
  if (isRefusal(order)) return order;
  const { count, ware } = order;
  const agreed = all.find(
    (each) => each.ware.blueprint === ware.blueprint && each.ware.price * count === Number(price),
  );
  return agreed
    ? (petRefusal([order]) ?? [{ ...order, ...agreed }])
    : refuse.otherPrice({ sum: spellCoins(ware.price * count) });
}

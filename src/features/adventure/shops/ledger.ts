// What a shop with a finite stock or purse has left. Both drift back to their usual level as time passes, which is
// worked out when it is asked for, so an idle shop costs nothing.

import { type Entity, savedField } from "../../../sdk.js";
import { timeIn } from "../../basics/ruleset/index.js";
import type { Shop } from "./components.js";

const USUAL_RECOVERY = 3600;

/** How far something was from its usual level, and when. */
type Gap = readonly [by: number, at: number];

interface Ledger {
  readonly purse?: Gap;
  /** By blueprint. */
  readonly stock?: Readonly<Record<string, Gap>>;
  /** How many of those in stock were sold to it by players, by blueprint. */
  readonly takenIn?: Readonly<Record<string, number>>;
}

const LEDGER = savedField<Ledger>("shops.ledger", { safe: true });

interface Books {
  readonly keeper: Entity;
  readonly shop: Shop;
}

/** What is left of a gap. The whole of `usual` comes back in the shop's `recovers`, and a glut goes as quickly. */
function gapNow({ keeper, shop }: Books, gap: Gap | undefined, usual: number): number {
  if (!gap) return 0;
  const [by, at] = gap;
  const elapsed = Math.max(0, timeIn(keeper.world) - at);
  const recovered = (Math.max(1, usual) * elapsed) / (1000 * (shop.recovers ?? USUAL_RECOVERY));
  return Math.sign(by) * Math.max(0, Math.abs(by) - recovered);
}

/** A part of a thing or of a coin does not count until it has wholly come back, or wholly gone. */
const levelOf = (usual: number, gap: number): number =>
  Math.max(0, usual + Math.sign(gap) * Math.ceil(Math.abs(gap) - 1e-9));

export const usualStock = ({ stock, sells }: Shop, path: string): number | undefined =>
  typeof stock === "number" ? (sells?.includes(path) ? stock : undefined) : stock?.[path];

/** How many the shop has now. Nothing, for a thing of which it keeps no count. */
export function stockOf(books: Books, path: string): number | undefined {
  const usual = usualStock(books.shop, path);
  if (usual === undefined) return undefined;
  return levelOf(usual, gapNow(books, books.keeper.get(LEDGER)?.stock?.[path], usual));
}

/** What the shop can still pay. Nothing, for one that has no end of money. */
export function purseOf(books: Books): number | undefined {
  const usual = books.shop.purse;
  return usual === undefined
    ? undefined
    : levelOf(usual, gapNow(books, books.keeper.get(LEDGER)?.purse, usual));
}

function update({ keeper }: Books, change: (ledger: Ledger) => Ledger): void {
  const ledger = keeper.get(LEDGER) ?? {};
  keeper.world.set(keeper, LEDGER, { ...ledger, ...change(ledger) });
}

/** Takings do not go back into the purse, or a player could refill it with its own coins and never run it dry. */
export function spendFromPurse(books: Books, coins: number): void {
  const usual = books.shop.purse;
  const now = timeIn(books.keeper.world);
  if (usual !== undefined)
    update(books, ({ purse }) => ({ purse: [gapNow(books, purse, usual) - coins, now] }));
}

function changeStock(books: Books, path: string, by: number): void {
  const usual = usualStock(books.shop, path) ?? 0;
  const now = timeIn(books.keeper.world);
  update(books, ({ stock, takenIn }) => ({
    stock: { ...stock, [path]: [gapNow(books, stock?.[path], usual) + by, now] },
    takenIn: { ...takenIn, [path]: Math.max(0, (takenIn?.[path] ?? 0) + by) },
  }));
}

export const addToStock = (books: Books, path: string): void => changeStock(books, path, 1);

/** Returns whether it is one that time supplied, and not one that a player sold. Those go first. */
export function takeFromStock(books: Books, path: string): boolean {
  const isFresh = !books.keeper.get(LEDGER)?.takenIn?.[path];
  changeStock(books, path, -1);
  return isFresh;
}

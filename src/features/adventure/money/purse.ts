import { clearAway, type Entity, fold, type Refusal, savedField, type TurnContext } from "../../../sdk.js";
import { coinsKey, hasMoney, MAX_COINS, moneySettings } from "./components.js";
import { refuse, says } from "./messages.js";
import { moneyName, moneyWords } from "./name.js";
import { worthOf } from "./worth.js";

const PURSE = savedField<number>("coins");
export const BANKED = savedField<number>("banked");

function mintedIn(thing: Entity): number | undefined {
  const coins = coinsKey.of(thing);
  return coins && worthOf(thing, coins);
}

/** Returns how many coins someone has in their purse. Coins in the bank are not counted. */
export const coinsOf = (who: Entity): number =>
  who.get(PURSE) ?? (who.isPlayer ? moneySettings.of(who.world)?.start : mintedIn(who)) ?? 0;

/** Writes an amount for players to read, such as "1 coin" or "25 coins". */
export const spellCoins = (amount: number): string => says.amount({ count: amount, name: moneyName(amount) });

/**
 * Adds coins to someone's purse, or takes them out if the amount is negative. A purse stops at zero and at the most
 * that it can hold, so ask `cannotPay` first.
 */
export const addCoins = (who: Entity, amount: number): void =>
  who.world.set(who, PURSE, Math.max(0, Math.min(MAX_COINS, coinsOf(who) + amount)));

export const badAmount = (): Refusal => refuse.badAmount({ money: moneyName() });

/**
 * Returns the refusal for `actor` to read if `from` has too few coins to pay this amount, or if the purse of `to`
 * cannot hold it. It returns nothing if the payment can be made.
 */
export function cannotPay(actor: Entity, from: Entity, amount: number, to?: Entity): Refusal | undefined {
  const held = coinsOf(from);
  if (!Number.isSafeInteger(amount) || amount < 0) return badAmount();
  if (held < amount) {
    const values = { thing: from, isYou: from === actor, sum: spellCoins(amount), held, money: moneyName() };
    return refuse.tooPoor(values);
  }
  return to && cannotHold(actor, to, amount);
}

/** Why the purse of `to` cannot take this much more, if it cannot. */
export function cannotHold(actor: Entity, to: Entity, amount: number): Refusal | undefined {
  return coinsOf(to) + amount > MAX_COINS
    ? refuse.purseFull({ thing: to, isYou: to === actor, money: moneyName() })
    : undefined;
}

/** Moves coins from one purse to another, and tells no one. Ask `cannotPay` first. */
export function moveCoins(from: Entity, to: Entity, amount: number): void {
  addCoins(from, -amount);
  addCoins(to, amount);
}

/** What a pile is worth. Nothing, for any other thing. */
export const pileValue = (thing: Entity): number | undefined =>
  thing.isLiving ? undefined : mintedIn(thing);

const PILE = "/-/coins";

/** Takes coins out of a purse and leaves them in a holder, on any pile that is there. */
export function spillCoins(from: Entity, holder: Entity, amount: number): void {
  if (!amount) return;
  addCoins(from, -amount);
  addToPile(holder, amount);
}

function addToPile(holder: Entity, amount: number): void {
  const { world } = holder;
  const earlier = [...holder.contents].find(
    (thing) => thing.blueprint.path === PILE && (pileValue(thing) ?? 0) + amount <= MAX_COINS,
  );
  const coins = amount + ((earlier && pileValue(earlier)) ?? 0);
  if (earlier) world.destroy(earlier);
  const pile = {
    path: PILE,
    kind: "thing",
    name: says.pile({ count: coins, name: moneyName(coins), sum: spellCoins(coins) }),
    ids: [...new Set([...moneyWords(), ...says.pileWords().split(/, */).map(fold)])],
    description: "",
    weight: 0,
    coins,
  } as const;
  world.create(pile, holder);
}

/** For a payment that cannot be refused, such as a reward. What the purse cannot take is carried as a pile. */
export function awardCoins(who: Entity, amount: number): void {
  const excess = Math.min(MAX_COINS, Math.max(0, coinsOf(who) + amount - MAX_COINS));
  if (excess) addToPile(who, excess);
  addCoins(who, amount);
}

/** A pile in the hand goes into the purse. */
export function pocket(ctx: TurnContext, who: Entity, things: readonly Entity[]): void {
  for (const pile of hasMoney(ctx.world) ? things : []) {
    const amount = pileValue(pile);
    if (amount === undefined || pile.env !== who || coinsOf(who) + amount > MAX_COINS) continue;
    clearAway(pile);
    addCoins(who, amount);
    ctx.as(who).tell(says.pocketed({ sum: spellCoins(coinsOf(who)) }));
  }
}

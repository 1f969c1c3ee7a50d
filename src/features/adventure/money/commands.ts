import {
  type ActorEvent,
  addressOf,
  canPutInto,
  canReceive,
  defineCommand,
  type Entity,
  everythingSeen,
  type Interpreter,
  inOrOn,
  narrated,
  one,
  optional,
  permitted,
  type Refusal,
  refusal,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { groupHere } from "../../social/groups/index.js";
import { hasMoney } from "./components.js";
import { badAmount, cannotPay, coinsOf, moveCoins, pileValue, spellCoins, spillCoins } from "./purse.js";

export interface Payment extends ActorEvent {
  readonly amount: number;
  readonly sum: string;
}

export const paid = narrated<Payment & { thing: Entity }>("pay", "{actor} {give|gives} {sum} to {target}.", {
  toTarget: "{actor} gives you {sum}.",
});
const droppedCoins = narrated<Payment>("drop-coins", "{actor} {drop|drops} {sum}.");
const stowedCoins = narrated<Payment & { container: Entity; where: string }>(
  "put-coins",
  "{actor} {put|puts} {sum} {where} {container}.",
);
const sharedCoins = narrated<Payment>("split", "{actor} {split|splits} {sum} with the group.");

export const MONEY = { group: "Money", local: true, isOffered: hasMoney };
export const COIN_WORDS = "coins|coin|gold";

/** Why the actor cannot part with what they typed, if they cannot. */
export const cannotSpend = (actor: Entity, amount: number, to?: Entity): Refusal | undefined =>
  amount ? cannotPay(actor, actor, amount, to) : badAmount();

/** A world may also have things called coins. Someone who carries enough of those means them. */
const meansThings = (actor: Entity, amount: number): boolean =>
  amount > 0 &&
  everythingSeen(actor, actor).filter(
    (thing) => thing.blueprint.ids.includes("coin") && pileValue(thing) === undefined,
  ).length >= amount;

const payment = (actor: Entity, amount: number): Payment => ({ actor, amount, sum: spellCoins(amount) });

const purse = defineCommand({
  verb: "coins",
  aliases: ["gold", "purse", "wealth"],
  summary: "Count your coins.",
  help: 'You can "give 12 coins to porter", "drop 5 coins", "put 5 coins in box" and "split 30". A pile that you take goes into your purse.',
  ...MONEY,
  perform: (turn) => turn.tell(`You have ${spellCoins(coinsOf(turn.actor))}.`),
});

const giveCoins = defineCommand({
  verb: "give-coins",
  summary: "Give someone coins from your purse.",
  ...MONEY,
  args: { amount: wholeNumber(), receiver: one(canReceive) },
  natural: [
    `give|hand {amount} ${COIN_WORDS} to {receiver}`,
    `give|hand {amount} ${COIN_WORDS} {receiver}`,
    `give|hand {receiver} {amount} ${COIN_WORDS}`,
  ],
  perform(turn, { amount, receiver }) {
    const { actor } = turn;
    if (meansThings(actor, amount))
      return void turn.run(`give "${amount} coin" to "${addressOf(actor, receiver)}"`);
    const refused =
      cannotSpend(actor, amount, receiver) ?? validate(permitted("pay"), { actor, thing: receiver });
    if (refused) return refused;
    moveCoins(actor, receiver, amount);
    return turn.emit(paid, { ...payment(actor, amount), target: receiver, thing: receiver });
  },
});

const dropCoins = defineCommand({
  verb: "drop-coins",
  summary: "Leave coins from your purse on the ground, or in something.",
  ...MONEY,
  args: { amount: wholeNumber(), container: optional(one(canPutInto)) },
  natural: [`drop {amount} ${COIN_WORDS}`, `put|drop {amount} ${COIN_WORDS} in|into|on {container}`],
  perform(turn, { amount, container }) {
    const { actor } = turn;
    if (meansThings(actor, amount))
      return void turn.run(
        container ? `put "${amount} coin" in "${addressOf(actor, container)}"` : `drop "${amount} coin"`,
      );
    const refused = cannotSpend(actor, amount);
    if (refused) return refused;
    const holder = container ?? actor.outermost;
    spillCoins(actor, holder, amount);
    // The pile is held to the rules of any other thing, which can only be asked once it exists.
    const thing = [...holder.contents].at(-1) as Entity;
    const forbidden = validate(permitted(container ? "put" : "drop"), { actor, thing, other: container });
    if (forbidden) return forbidden;
    return container
      ? turn.emit(stowedCoins, { ...payment(actor, amount), container, where: inOrOn(container) })
      : turn.emit(droppedCoins, payment(actor, amount));
  },
});

const split = defineCommand({
  verb: "split",
  summary: "Share coins equally with those of your group who are here. You keep what is left over.",
  ...MONEY,
  args: { amount: wholeNumber() },
  natural: [`split {amount} ${COIN_WORDS}`],
  perform(turn, { amount }) {
    const { actor } = turn;
    const others = groupHere(actor).filter((member) => member.isPlayer && member !== actor);
    if (!others.length) return refusal("no-one-to-share", "No one else of your group is here.");
    const share = Math.floor(amount / (others.length + 1));
    const refused =
      cannotSpend(actor, amount) ??
      others.map((other) => cannotPay(actor, actor, share, other)).find(Boolean);
    if (refused) return refused;
    turn.emit(sharedCoins, payment(actor, amount));
    for (const other of others) moveCoins(actor, other, share);
    for (const member of [actor, ...others])
      turn
        .as(member)
        .tell(`Your share is ${spellCoins(member === actor ? amount - share * others.length : share)}.`);
    return undefined;
  },
});

export const moneyVerbs = [purse, giveCoins, dropCoins, split];

const ODD_AMOUNT =
  /^\s*(?:(?:give|hand|drop|put|trade)\b.{0,60}?\s(?:[-+]\d\S*|\d+[.,e]\d\S*|\d{10,}) (?:coins?|gold)\b|(?:split|deposit|withdraw) (?:[-+]\d|\d+[.,e]\d|\d{10}))/i;

/** The parser takes only whole numbers, and would look for a thing called "-5 coins". */
export const oddAmounts: Interpreter = {
  name: "odd-amounts",
  isNeeded: hasMoney,
  concerns: (_, line) => ODD_AMOUNT.test(line),
  interpret: () => badAmount(),
};

import {
  type ActorEvent,
  canPutInto,
  canReceive,
  defineAction,
  defineCommand,
  drop,
  type Entity,
  everythingSeen,
  give,
  type Interpreter,
  narrated,
  type Outcome,
  one,
  optional,
  permitted,
  put,
  type Refusal,
  refusalOf,
  type Turn,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { groupHere } from "../../social/groups/index.js";
import { hasMoney } from "./components.js";
import { refuse, says } from "./messages.js";
import { moneyName } from "./name.js";
import { badAmount, cannotPay, coinsOf, moveCoins, pileValue, spellCoins, spillCoins } from "./purse.js";

/** This is the data of `paid`. `sum` is the amount as players read it. */
export interface Payment extends ActorEvent {
  readonly amount: number;
  readonly sum: string;
}

/** The actor has given coins to `target`. */
export const paid = narrated<Payment & { thing: Entity }>("pay", says.paid, {
  toTarget: says.paidToTarget,
});
const droppedCoins = narrated<Payment>("drop-coins", says.droppedCoins);
const stowedCoins = narrated<Payment & { container: Entity; where: string }>("put-coins", says.stowedCoins);
const sharedCoins = narrated<Payment>("split", says.sharedCoins);

export const MONEY = { group: "Money", local: true, isOffered: hasMoney };
export const COIN_WORDS = "coins|coin|gold";

/** Why the actor cannot part with what they typed, if they cannot. */
export const cannotSpend = (actor: Entity, amount: number, to?: Entity): Refusal | undefined =>
  amount ? cannotPay(actor, actor, amount, to) : badAmount();

/** A world may also have things called coins. Someone who carries enough of those means them, and not their purse. */
function thingsMeant(
  actor: Entity,
  amount: number,
  isRefused: (thing: Entity) => unknown,
): Entity[] | undefined {
  const coins = everythingSeen(actor, actor).filter(
    (thing) => thing.blueprint.ids.includes("coin") && pileValue(thing) === undefined,
  );
  if (amount < 1 || coins.length < amount) return undefined;
  return [...coins.filter((thing) => !isRefused(thing)), ...coins.filter(isRefused)].slice(0, amount);
}

const payment = (actor: Entity, amount: number): Payment => ({ actor, amount, sum: spellCoins(amount) });

/** Gives `amount` coins from the purse to `thing`, who is a player or a character. */
export const pay = defineAction<{ thing: Entity; amount: number }>({
  name: "pay",
  roles: { thing: canReceive },
  check: (actor, { thing, amount }) => cannotSpend(actor, amount, thing),
  perform(turn, { actor, thing, amount }) {
    // A script may have changed either purse since the check.
    const refused = cannotSpend(actor, amount, thing);
    if (refused) return refused;
    moveCoins(actor, thing, amount);
    return turn.emit(paid, { ...payment(actor, amount), target: thing, thing });
  },
  report: null,
});

function leavePile(turn: Turn, amount: number, container?: Entity): Outcome {
  const { actor } = turn;
  // A script may have emptied the purse since the check.
  const refused = cannotSpend(actor, amount);
  if (refused) return refused;
  const holder = container ?? actor.outermost;
  spillCoins(actor, holder, amount);
  // The pile must pass the same guards as any other thing, which can only be asked once it exists.
  const thing = [...holder.contents].at(-1) as Entity;
  const forbidden = validate(permitted(container ? "put" : "drop"), { actor, thing, other: container });
  if (forbidden) return forbidden;
  return container
    ? turn.emit(stowedCoins, {
        ...payment(actor, amount),
        container,
        where: container.blueprint.surface || container.isLiving ? "on" : "in",
      })
    : turn.emit(droppedCoins, payment(actor, amount));
}

/** Leaves `amount` coins from the purse in a pile on the ground. */
export const dropCoins = defineAction<{ amount: number }>({
  name: "drop-coins",
  check: (actor, { amount }) => cannotSpend(actor, amount),
  perform: (turn, { amount }) => leavePile(turn, amount),
  report: null,
});

/** Leaves `amount` coins from the purse in a pile in `container`. */
export const putCoins = defineAction<{ container: Entity; amount: number }>({
  name: "put-coins",
  roles: { container: canPutInto },
  check: (actor, { amount }) => cannotSpend(actor, amount),
  perform: (turn, { amount, container }) => leavePile(turn, amount, container),
  report: null,
});

const sharersWith = (actor: Entity): Entity[] =>
  groupHere(actor).filter((member) => member.isPlayer && member !== actor);

function cannotSplit(actor: Entity, amount: number): Refusal | undefined {
  const others = sharersWith(actor);
  if (!others.length) return refuse.noOneToShare();
  const share = Math.floor(amount / (others.length + 1));
  return (
    cannotSpend(actor, amount) ?? others.map((other) => cannotPay(actor, actor, share, other)).find(Boolean)
  );
}

/** Shares `amount` coins equally among the players of the actor's group who are here. */
export const split = defineAction<{ amount: number }>({
  name: "split",
  check: (actor, { amount }) => cannotSplit(actor, amount),
  perform(turn, { actor, amount }) {
    const others = sharersWith(actor);
    const share = Math.floor(amount / (others.length + 1));
    turn.emit(sharedCoins, payment(actor, amount));
    for (const other of others) moveCoins(actor, other, share);
    for (const member of [actor, ...others])
      turn
        .as(member)
        .tell(says.share({ sum: spellCoins(member === actor ? amount - share * others.length : share) }));
  },
  report: null,
  isPrivate: true,
});

const purse = defineCommand({
  verb: "coins",
  aliases: ["gold", "purse", "wealth"],
  get summary() {
    return `Count your ${moneyName()}.`;
  },
  get help() {
    return `You can "give 12 ${moneyName()} to porter", "drop 5 ${moneyName()}", "put 5 ${moneyName()} in box" and "split 30". A pile that you take goes into your purse.`;
  },
  ...MONEY,
  perform: (turn) => turn.tell(says.purse({ sum: spellCoins(coinsOf(turn.actor)) })),
});

const giveCoins = defineCommand({
  verb: "give-coins",
  get summary() {
    return `Give someone ${moneyName()} from your purse.`;
  },
  ...MONEY,
  args: { amount: wholeNumber(), receiver: one(canReceive) },
  natural: [
    `give|hand {amount} ${COIN_WORDS} to {receiver}`,
    `give|hand {amount} ${COIN_WORDS} {receiver}`,
    `give|hand {receiver} {amount} ${COIN_WORDS}`,
  ],
  perform(turn, { amount, receiver }) {
    const { actor } = turn;
    const things = thingsMeant(actor, amount, (thing) => refusalOf(actor, give, { thing, target: receiver }));
    return things
      ? turn.perform(give, { thing: things, target: receiver })
      : turn.perform(pay, { thing: receiver, amount });
  },
});

const dropCoinsVerb = defineCommand({
  verb: "drop-coins",
  get summary() {
    return `Leave ${moneyName()} from your purse on the ground, or in something.`;
  },
  ...MONEY,
  args: { amount: wholeNumber(), container: optional(one(canPutInto)) },
  natural: [`drop {amount} ${COIN_WORDS}`, `put|drop {amount} ${COIN_WORDS} in|into|on {container}`],
  perform(turn, { amount, container }) {
    const { actor } = turn;
    const things = thingsMeant(actor, amount, (thing) =>
      container ? refusalOf(actor, put, { thing, container }) : refusalOf(actor, drop, { thing }),
    );
    if (container)
      return things
        ? turn.perform(put, { thing: things, container })
        : turn.perform(putCoins, { container, amount });
    return things ? turn.perform(drop, { thing: things }) : turn.perform(dropCoins, { amount });
  },
});

const splitVerb = defineCommand({
  verb: "split",
  get summary() {
    return `Share ${moneyName()} equally with those of your group who are here. You keep what is left over.`;
  },
  ...MONEY,
  args: { amount: wholeNumber() },
  natural: [`split {amount} ${COIN_WORDS}`],
  perform: (turn, { amount }) => turn.perform(split, { amount }),
});

export const moneyVerbs = [purse, giveCoins, dropCoinsVerb, splitVerb];

const ODD_AMOUNT =
  /^\s*(?:(?:give|hand|drop|put|trade)\b.{0,60}?\s(?:[-+]\d\S*|\d+[.,e]\d\S*|\d{10,}) (?:coins?|gold)\b|(?:split|deposit|withdraw) (?:[-+]\d|\d+[.,e]\d|\d{10}))/i;

/** The parser takes only whole numbers, and would look for a thing called "-5 coins". */
export const oddAmounts: Interpreter = {
  name: "odd-amounts",
  isNeeded: hasMoney,
  concerns: (_, line) => ODD_AMOUNT.test(line),
  interpret: () => badAmount(),
};

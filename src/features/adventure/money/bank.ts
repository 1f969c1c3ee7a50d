import {
  blueprintsWhere,
  cannotSee,
  contentsSeen,
  defineAction,
  defineCommand,
  type Entity,
  eyesOf,
  optional,
  type Refusal,
  type Turn,
  type World,
  wholeNumber,
} from "../../../sdk.js";
import { COIN_WORDS, cannotSpend, MONEY } from "./commands.js";
import { bankKey, hasMoney, MAX_COINS } from "./components.js";
import { refuse, says } from "./messages.js";
import { moneyName } from "./name.js";
import { addCoins, BANKED, badAmount, coinsOf, spellCoins } from "./purse.js";

function notAtBank(actor: Entity): Refusal | undefined {
  const room = actor.outermost;
  const isHere = [room, ...contentsSeen(eyesOf(actor), room), ...actor.contents].some((thing) =>
    bankKey.of(thing),
  );
  return isHere ? undefined : (cannotSee(actor) ?? refuse.noBank());
}

const balanceOf = (who: Entity): number => who.get(BANKED) ?? 0;

/** A positive amount goes into the bank. */
function bank(turn: Turn, amount: number): void {
  const { actor, world } = turn;
  addCoins(actor, -amount);
  world.set(actor, BANKED, balanceOf(actor) + amount || undefined);
  turn.tell(
    (amount > 0 ? says.deposited : says.withdrew)({
      sum: spellCoins(Math.abs(amount)),
      balance: balanceOf(actor),
    }),
  );
}

/** Moves `amount` coins from the purse to the bank. */
export const deposit = defineAction<{ amount: number }>({
  name: "deposit",
  check: (actor, { amount }) =>
    notAtBank(actor) ??
    cannotSpend(actor, amount) ??
    (balanceOf(actor) + amount > MAX_COINS ? refuse.bankFull() : undefined),
  perform: (turn, { amount }) => bank(turn, amount),
  isPrivate: true,
});

/** Moves `amount` coins from the bank to the purse. */
export const withdraw = defineAction<{ amount: number }>({
  name: "withdraw",
  check(actor, { amount }) {
    const most = Math.min(balanceOf(actor), MAX_COINS - coinsOf(actor));
    const overdrawn = amount > most || !most ? refuse.overdrawn({ sum: spellCoins(most) }) : undefined;
    return (
      notAtBank(actor) ?? overdrawn ?? (Number.isInteger(amount) && amount > 0 ? undefined : badAmount())
    );
  },
  perform: (turn, { amount }) => bank(turn, -amount),
  isPrivate: true,
});

const BANKING = {
  ...MONEY,
  isOffered: (world: World) => hasMoney(world) && blueprintsWhere(world, bankKey.of).length > 0,
};

export const bankVerbs = [
  defineCommand({
    verb: "balance",
    summary: "Ask a bank what it holds for you.",
    ...BANKING,
    perform: (turn) =>
      notAtBank(turn.actor) ?? turn.tell(says.balance({ sum: spellCoins(balanceOf(turn.actor)) })),
  }),
  defineCommand({
    verb: "deposit",
    get summary() {
      return `Put ${moneyName()} in the bank, where neither thieves nor death can touch them.`;
    },
    ...BANKING,
    args: { amount: optional(wholeNumber()) },
    natural: [`deposit {amount} ${COIN_WORDS}`, "deposit all"],
    unix: ["deposit {amount}"],
    perform: (turn, { amount = coinsOf(turn.actor) }) => turn.perform(deposit, { amount }),
  }),
  defineCommand({
    verb: "withdraw",
    get summary() {
      return `Take ${moneyName()} out of the bank.`;
    },
    ...BANKING,
    args: { amount: optional(wholeNumber()) },
    natural: [`withdraw {amount} ${COIN_WORDS}`, "withdraw all"],
    unix: ["withdraw {amount}"],
    perform: (turn, { amount = balanceOf(turn.actor) }) => turn.perform(withdraw, { amount }),
  }),
];

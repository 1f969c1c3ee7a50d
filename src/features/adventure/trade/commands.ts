import {
  type ActorEvent,
  canGive,
  canPartWith,
  canReceive,
  defineAction,
  defineCommand,
  type Entity,
  gave,
  gone,
  isRefusal,
  narrated,
  needs,
  type Outcome,
  one,
  optional,
  type Refusal,
  type Requirement,
  some,
  type Turn,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { COIN_WORDS, cannotPay, cannotSpend, MONEY, moneyName, moveCoins } from "../money/index.js";
import { refuse, says } from "./messages.js";
import { forgetShown, hasBeenShown, hasHadTime, noteAnyCut, noteShown, SECONDS_TO_READ } from "./shown.js";
import { OFFER, offerBy, sideOf, spellOffer, termsBetween } from "./state.js";

/** The actor and `target` have completed a trade. */
export const traded = narrated<ActorEvent & { target: Entity }>("trade", says.traded);
const offered = narrated<ActorEvent & { goods: string }>("trade-offer", says.offered, {
  toTarget: says.offeredToTarget,
});
const agreed = narrated<ActorEvent>("trade-agree", says.agreed);
const calledOff = narrated<ActorEvent>("trade-cancel", says.calledOff);

const isPlayer = needs(
  "a-player",
  (thing) => thing.isPlayer,
  (thing) => says.noTrader({ thing }),
);
const canTradeWith: Requirement = [canReceive, isPlayer];

/** The one they are trading with, or else the last here to have made them an offer. */
function partnerOf(actor: Entity): Entity | Refusal {
  const own = actor.get(OFFER)?.partner;
  const thing =
    own?.env === actor.env
      ? own
      : [...actor.outermost.occupants].findLast((who) => who.get(OFFER)?.partner === actor);
  if (!thing) return refuse.noTrade();
  return validate(canTradeWith, { actor, thing }) ?? thing;
}

function exchange(turn: Turn, partner: Entity): Outcome {
  const { actor, world } = turn;
  const sides = [
    { from: actor, to: partner, ...offerBy(actor, partner) },
    { from: partner, to: actor, ...offerBy(partner, actor) },
  ];
  const short = sides.map(({ from, to, coins }) => cannotPay(actor, from, coins, to)).find(Boolean);
  if (short) return short;
  // A refusal undoes the whole command, so what has moved by then goes back.
  for (const { from, to, things, coins } of sides) {
    for (const thing of things) {
      const refused = thing.destroyed ? gone() : validate(canGive, { actor: from, thing, other: to });
      if (refused) return from === actor ? refused : refuse.tradeFailed({ from, thing }, from);
      world.move(thing, to);
    }
    moveCoins(from, to, coins);
  }
  turn.emit(traded, { actor, target: partner });
  for (const side of sides) {
    world.set(side.from, OFFER, undefined);
    forgetShown(side.from, side.to);
    turn.as(side.to).tell(says.received({ goods: spellOffer(side) }));
    if (side.things.length) turn.emit(handedOver, { actor: side.from, target: side.to, things: side.things });
  }
  return undefined;
}

/** Listeners hear of it as of any gift. */
const handedOver: typeof gave = { ...gave, audience: () => [] };

function agree(turn: Turn, partner: Entity): Outcome {
  const { actor, world } = turn;
  const terms = termsBetween(actor, partner);
  const theirs = offerBy(partner, actor);
  if (!hasHadTime(actor, partner, turn.now))
    return show(turn, partner, says.changedJustNow({ seconds: SECONDS_TO_READ }));
  if (!hasBeenShown(actor, partner)) return show(turn, partner, says.changed());
  if (theirs.agreedTo === terms) return exchange(turn, partner);
  world.set(actor, OFFER, { ...offerBy(actor, partner), agreedTo: terms });
  return turn.emit(agreed, { actor, target: partner, quietly: true });
}

function show(turn: Turn, partner: Entity, ...before: string[]): void {
  const { actor } = turn;
  noteShown(actor, partner, { own: sideOf(actor, partner), theirs: sideOf(partner, actor) });
  turn.tell(
    [
      ...before,
      says.ownOffer({ goods: spellOffer(offerBy(actor, partner)) }),
      says.theirOffer({ partner, goods: spellOffer(offerBy(partner, actor)) }),
    ].join("\n"),
  );
}

function raise(turn: Turn, partner: Entity, more: readonly Entity[], coins: number | undefined): void {
  const { actor, world } = turn;
  const before = offerBy(actor, partner);
  const all = [...new Set([...before.things, ...more])].filter((thing) => thing.isWithin(actor));
  const offer = {
    partner,
    things: all.filter((thing) => !all.some((outer) => thing.isWithin(outer))),
    coins: coins ?? before.coins,
  };
  world.set(actor, OFFER, offer);
  // One who had agreed to other terms must look at these before they can agree again.
  const wasAgreed = offerBy(partner, actor).agreedTo !== undefined;
  const side = sideOf(actor, partner);
  noteShown(actor, partner, { own: side });
  noteAnyCut(partner, actor, turn.now);
  if (!wasAgreed) noteShown(partner, actor, { theirs: side });
  turn.emit(offered, { actor, target: partner, quietly: true, goods: spellOffer(offer) });
}

/** Adds `things` to what the actor offers `partner`, and sets the coins on offer to `amount`. */
export const offerTrade = defineAction<{ partner: Entity; things?: readonly Entity[]; amount?: number }>({
  name: "trade-offer",
  roles: { partner: canTradeWith },
  check: (actor, { partner, things = [], amount }) =>
    things.map((thing) => validate(canPartWith, { actor, thing })).find(Boolean) ??
    (amount === undefined ? undefined : cannotSpend(actor, amount, partner)),
  perform: (turn, { partner, things = [], amount }) => raise(turn, partner, things, amount),
  report: null,
  isPrivate: true,
});

/** Agrees to the trade with `partner` as it stands. If they have agreed too, everything changes hands. */
export const acceptTrade = defineAction({
  name: "trade-accept",
  roles: { partner: canTradeWith },
  perform: (turn, { partner }) => agree(turn, partner),
  isPrivate: true,
});

/** Calls off the trade with `partner`. */
export const cancelTrade = defineAction({
  name: "trade-cancel",
  roles: { partner: canTradeWith },
  perform(turn, { actor, partner }) {
    const { world } = turn;
    if (partner.get(OFFER)?.partner === actor) world.set(partner, OFFER, undefined);
    world.set(actor, OFFER, undefined);
    forgetShown(actor, partner);
    forgetShown(partner, actor);
    turn.emit(calledOff, { actor, target: partner, quietly: true });
  },
  report: null,
  isPrivate: true,
});

const withPartner = (
  actor: Entity,
  named: Entity | undefined,
  work: (partner: Entity) => Outcome,
): Outcome => {
  const partner = named ?? partnerOf(actor);
  return isRefusal(partner) ? partner : work(partner);
};

export const tradeVerbs = [
  defineCommand({
    verb: "trade",
    get summary() {
      return `Swap things and ${moneyName()} with a player, all or nothing. Alone, show the trade.`;
    },
    get help() {
      return `"trade sword with bo" and "trade 20 ${moneyName()} with ada" make offers, and more of the same add to them. When you have both typed "trade accept", all of it changes hands at once. "trade cancel", or walking away, calls it off.`;
    },
    ...MONEY,
    args: {
      things: optional(some(canPartWith, { all: "me" })),
      amount: optional(wholeNumber()),
      partner: optional(one(canTradeWith)),
    },
    natural: [
      "trade {things} with|to {partner}",
      `trade {amount} ${COIN_WORDS} with|to {partner}`,
      `trade {amount} ${COIN_WORDS}`,
      "trade with {partner}",
    ],
    unix: ["trade", "trade {things}"],
    menu: { needsSecond: true },
    perform: (turn, { things, amount, partner: named }) =>
      withPartner(turn.actor, named, (partner) => {
        if (!things && amount === undefined && !named) return show(turn, partner);
        return turn.perform(offerTrade, { partner, things, amount });
      }),
  }),
  defineCommand({
    verb: "trade-accept",
    summary: "Agree to a trade as it stands.",
    ...MONEY,
    natural: ["trade accept|agree|yes", "accept trade"],
    perform: (turn) =>
      withPartner(turn.actor, undefined, (partner) => turn.perform(acceptTrade, { partner })),
  }),
  defineCommand({
    verb: "trade-cancel",
    summary: "Call off a trade.",
    ...MONEY,
    natural: ["trade cancel|decline|no", "cancel|decline trade"],
    perform: (turn) =>
      withPartner(turn.actor, undefined, (partner) => turn.perform(cancelTrade, { partner })),
  }),
];

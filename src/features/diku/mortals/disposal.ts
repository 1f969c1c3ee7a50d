// Being rid of things. Nothing pays more than `worthOf` allows, so nothing that can be had at will makes a profit.

import {
  type ActorEvent,
  type Choosing,
  type Command,
  canDrop,
  clearAway,
  confinementOf,
  defineAction,
  defineCheck,
  defineCommand,
  defineEvent,
  type Entity,
  fold,
  HOME,
  narrated,
  notSelf,
  type Outcome,
  one,
  optional,
  permitted,
  portable,
  reachable,
  some,
  type Turn,
  validate,
  type World,
  wholeNumber,
} from "../../../sdk.js";
import { isCorpse, isPlayersCorpse } from "../../adventure/combat/index.js";
import {
  addCoins,
  awardCoins,
  COIN_WORDS,
  cannotSpend,
  hasMoney,
  isPlentiful,
  pileValue,
  spellCoins,
  spillCoins,
  worthOf,
} from "../../adventure/money/index.js";
import { costKey } from "../../adventure/shops/index.js";
import { gainExperience } from "../../adventure/vitals/index.js";
import { findBlueprint } from "../triggers/index.js";
import { dikuSettings, dikuVerb, noDonateKey } from "./components.js";
import { refuse, says } from "./messages.js";

/** A script may hand out the same thing whenever it is asked, so only what a reset or a shop supplied is paid for. */
const isAccountedFor = (thing: Entity): boolean =>
  thing.get(HOME) !== undefined || isPlentiful(thing) || isCorpse(thing);

const canPay = (actor: Entity, thing: Entity): boolean =>
  isAccountedFor(thing) &&
  actor.isPlayer &&
  hasMoney(actor.world) &&
  pileValue(thing) === undefined &&
  !confinementOf(thing);

function payCoins(turn: Turn, amount: number): void {
  if (amount < 1) return;
  awardCoins(turn.actor, amount);
  turn.tell(says.rewarded({ reward: spellCoins(amount) }));
}

const junked = narrated<ActorEvent & { thing?: Entity; goods: Entity | string }>("junk", says.junked);
const donated = narrated<ActorEvent & { thing?: Entity; goods: Entity | string }>("donate", says.donated);
const sacrificed = narrated<ActorEvent & { thing: Entity }>("sacrifice", says.sacrificed);

const appeared = defineEvent<{ thing: Entity }>({
  type: "donation",
  shared: true,
  audience: ({ thing }) => thing.outermost.occupants,
  render: ({ thing }) => says.appeared({ thing }),
});

/** Destroys `thing`, for a sixteenth of its cost. What was put in it stays with the actor. */
export const junk = defineAction({
  name: "junk",
  roles: { thing: canDrop },
  perform(turn, { actor, thing }) {
    const share = Math.max(1, Math.min(200, Math.floor((costKey.of(thing) ?? 0) / 16)));
    const reward = canPay(actor, thing) ? worthOf(thing, share) : 0;
    turn.emit(junked, { actor, thing, goods: thing });
    clearAway(thing);
    payCoins(turn, reward);
  },
  report: null,
});

const donationRooms = (world: World): Entity[] =>
  (dikuSettings.of(world)?.donations ?? []).flatMap(
    (vnum) => world.find(findBlueprint(world, "room", String(vnum), "")?.path ?? "") ?? [],
  );

function drawRoom(turn: Turn): Entity | undefined {
  const rooms = donationRooms(turn.world);
  return rooms[Math.floor(turn.random() * rooms.length)];
}

/** Sends `thing` to one of the world's donation rooms. */
export const donate = defineAction({
  name: "donate",
  roles: { thing: canDrop },
  perform(turn, { actor, thing }) {
    const room = drawRoom(turn);
    if (!room) return refuse.noDonations();
    turn.emit(donated, { actor, thing, goods: thing });
    if (noDonateKey.of(thing)) return clearAway(thing);
    // A reset would otherwise fetch it back to where it was first placed.
    if (!thing.blueprint.goesHome) turn.world.set(thing, HOME, undefined);
    turn.world.move(thing, room);
    return turn.emit(appeared, { thing });
  },
  report: null,
});

/** Throws `amount` coins away, or with `isGift` sends them to a donation room. */
export const discardCoins = defineAction<{ amount: number; isGift: boolean }>({
  name: "discard-coins",
  check: (actor, { amount }) => cannotSpend(actor, amount),
  perform(turn, { actor, amount, isGift }) {
    const room = isGift ? drawRoom(turn) : undefined;
    if (isGift && !room) return refuse.noDonations();
    if (room) spillCoins(actor, room, amount);
    else addCoins(actor, -amount);
    return turn.emit(isGift ? donated : junked, { actor, goods: spellCoins(amount) });
  },
});

const offerable = defineCheck("offerable", (attempt) => {
  const { actor, thing } = attempt;
  if (thing.isLiving || thing.isRoom || (isPlayersCorpse(thing) && thing.contents.size))
    return refuse.noOffering({ thing });
  if (thing.isWithin(actor)) return validate(canDrop, attempt);
  return isCorpse(thing) ? undefined : validate([portable, permitted("take")], attempt);
});

/** What a sacrifice may bring: its kind, and how much for each level of the thing on top of 1. */
const BLESSINGS = [
  ["coins", 0],
  ["nothing", 0],
  ["experience", 2],
  ["experience", 1],
  ["coins", 1],
  ["coins", 2],
] as const;

/** Destroys `thing`, which may be a corpse, for a small reward. What it holds is left on the floor. */
export const sacrifice = defineAction({
  name: "sacrifice",
  roles: { thing: [notSelf, reachable, offerable] },
  perform(turn, { actor, thing }) {
    const [kind, each] = BLESSINGS[Math.floor(turn.random() * BLESSINGS.length)] ?? BLESSINGS[0];
    const amount = 1 + each * Math.max(0, Number(thing.blueprint.extra?.level) || 0);
    const isWorthy = canPay(actor, thing) && !isPlentiful(thing) && !isPlayersCorpse(thing);
    turn.emit(sacrificed, { actor, thing });
    for (const inner of [...thing.contents]) turn.world.move(inner, actor.outermost);
    turn.world.destroy(thing);
    if (!isWorthy || kind === "nothing") return turn.tell(says.unrewarded());
    if (kind === "coins") return payCoins(turn, amount);
    turn.tell(says.rewarded({ reward: says.experience({ count: amount }) }));
    return gainExperience(turn, actor, amount);
  },
  report: null,
});

/** One slip would cost a player all that they have. */
const NOT_EVERYTHING: Choosing = {
  all: "me",
  instead: (_, typed) => (/^(?:all|everything)$/.test(fold(typed)) ? refuse.notEverything() : undefined),
};

const disposalVerb = (action: typeof junk, summary: string): Command =>
  defineCommand({
    verb: action.name,
    summary,
    ...dikuVerb("Things"),
    args: { things: optional(some(action.roles.thing, NOT_EVERYTHING)), amount: optional(wholeNumber()) },
    natural: [`${action.name} {amount} ${COIN_WORDS}`],
    unix: [`${action.name} {things}`],
    perform: (turn, { things = [], amount }): Outcome =>
      amount === undefined
        ? turn.perform(action, { thing: things })
        : turn.perform(discardCoins, { amount, isGift: action === donate }),
  });

export const disposalVerbs = [
  disposalVerb(junk, "Destroy something that you carry, for a few coins."),
  disposalVerb(donate, "Send something that you carry to a donation room."),
  defineCommand({
    verb: "sacrifice",
    summary: "Offer a thing or a corpse to the gods, who may give a little in return.",
    ...dikuVerb("Things"),
    args: { thing: one(sacrifice.roles.thing, { prefer: ({ actor, thing }) => !thing.isWithin(actor) }) },
    action: sacrifice,
  }),
];

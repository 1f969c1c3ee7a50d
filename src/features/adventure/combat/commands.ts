import {
  type ActorEvent,
  canAddress,
  cannotSee,
  canReachInto,
  contentsSeen,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  eyesOf,
  fold,
  narrated,
  needs,
  nothingThere,
  one,
  optional,
  take,
  transientField,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { timeIn } from "../../basics/ruleset/index.js";
import { maximumOf } from "../vitals/index.js";
import { landBlows, startFight, strike } from "./blows.js";
import { canAttack, canHarm, fightable, inAFight, notFighting, notReady, stillRecovering } from "./checks.js";
import { fightSettings, hasFights } from "./components.js";
import { isCorpse } from "./death.js";
import { fightRulesOf } from "./fight-rules.js";
import { tryToFlee, WIMPY } from "./fleeing.js";
import { type Forecast, forecast } from "./forecast.js";
import { refuse, says } from "./messages.js";
import { BUSY_UNTIL, foeOf, holdUp, isRivalOf, STUNNED_UNTIL, setRival } from "./state.js";

export const FIGHTING = { group: "Fighting", local: true, safe: true, isOffered: hasFights } as const;

/** Among namesakes, it prefers one who is attacking the actor. */
export const FOE_ARG = one(canAttack, {
  roots: ["here"],
  prefer: ({ actor, thing }) => foeOf(thing) === actor,
});

/** Starts a fight with `thing`, or turns on them in one. With `holdsBlow`, the first blow waits for the next round. */
export const attack = defineAction<{ thing: Entity; holdsBlow?: boolean }>({
  name: "attack",
  safe: true,
  roles: { thing: canAttack },
  check: (actor, { thing }) => (foeOf(actor) === thing ? refuse.alreadyFighting({ thing }) : undefined),
  perform(turn, { actor, thing, holdsBlow }) {
    const isOpening = !holdsBlow && !foeOf(actor) && !notReady(actor);
    startFight(turn, actor, thing, true);
    if (!isOpening) return;
    holdUp(turn, actor, BUSY_UNTIL, 1);
    const isTooSlow = foeOf(thing) === actor && fightRulesOf(turn.world)?.losesOpening(turn, actor, thing);
    landBlows(turn, actor.outermost, [isTooSlow ? strike(turn, thing, actor) : strike(turn, actor, thing)]);
  },
  report: null,
});

const kill = defineCommand({
  verb: "kill",
  aliases: ["k", "attack", "hit", "fight"],
  summary: "Start a fight, which goes on in rounds until someone dies or flees.",
  help: '"consider" says how it would go, "wimpy 10" makes you flee when you are down to that, and "loot" empties a corpse.',
  ...FIGHTING,
  menu: { label: "Attack" },
  args: { foe: FOE_ARG },
  perform: (turn, { foe }) => turn.perform(attack, { thing: foe }),
});

/** Until when one who has failed to flee cannot try again. */
const TRIED_UNTIL = transientField<number>("triedToFlee", { safe: true });

/** Tries to get out of a fight, by any exit. */
export const flee = defineAction<object>({
  name: "flee",
  safe: true,
  check(actor) {
    if (!foeOf(actor)) return notFighting();
    // Having just struck is no bar, but a failed try and a stun are.
    const heldUntil = Math.max(actor.get(STUNNED_UNTIL) ?? 0, actor.get(TRIED_UNTIL) ?? 0);
    return heldUntil > timeIn(actor.world) ? stillRecovering() : undefined;
  },
  perform(turn, { actor }) {
    if (!tryToFlee(turn, actor)) holdUp(turn, actor, TRIED_UNTIL, 1);
  },
  report: null,
  // The room that they fled is left by the time anyone hears. An area can refuse `leave` instead.
  isPrivate: true,
});

const fleeVerb = defineCommand({
  verb: "flee",
  aliases: ["escape"],
  summary: "Try to get out of a fight, by any exit.",
  ...FIGHTING,
  natural: ["run away"],
  action: flee,
});

/** Sets the hit points below which the actor flees by themselves. 0 turns that off. */
export const setWimpy = defineAction<{ points: number }>({
  name: "wimpy",
  check(actor, { points }) {
    const most = maximumOf(actor, "hp");
    return points > most ? refuse.tooWimpy({ most }) : undefined;
  },
  perform: ({ world }, { actor, points }) => world.set(actor, WIMPY, points || undefined),
  isPrivate: true,
});

const wimpy = defineCommand({
  verb: "wimpy",
  summary: "Flee by yourself once your hit points fall below a number. 0 turns that off.",
  ...FIGHTING,
  args: { points: optional(wholeNumber()) },
  perform(turn, { points }) {
    const { actor } = turn;
    const refused = points === undefined ? undefined : turn.perform(setWimpy, { points });
    if (refused) return refused;
    const now = actor.get(WIMPY);
    return turn.tell(now ? says.wimpy({ points: now }) : says.notWimpy());
  },
});

function verdictOn({ wins, cost }: Forecast): typeof says.deadly {
  if (wins < 0.4) return wins < 0.03 ? says.deadly : says.stronger;
  if (wins < 0.8) return says.even;
  return wins < 0.98 || cost > 1 / 3 ? says.weaker : says.harmless;
}

const consider = defineCommand({
  verb: "consider",
  aliases: ["con"],
  summary: "Judge how a fight with someone would go, as you both are now.",
  help: "It counts your weapon, their spells and whoever would join in, but none of your own skills or spells.",
  ...FIGHTING,
  args: { foe: one([canHarm, fightable], { roots: ["here"] }) },
  perform: (turn, { foe }) => turn.tell(verdictOn(forecast(turn, turn.actor, foe))({ foe })),
});

export const inTrouble = defineCheck("in-a-fight", ({ thing }) =>
  foeOf(thing) ? undefined : refuse.noFight({ thing }),
);

const assist = defineCommand({
  verb: "assist",
  summary: "Join a fight on someone's side.",
  ...FIGHTING,
  args: { friend: one([canHarm, inTrouble], { roots: ["here"] }) },
  perform: (turn, { friend }) => turn.perform(attack, { thing: foeOf(friend) as Entity }),
});

const challenged = narrated<ActorEvent>("duel", says.challenged);
const aPlayer = needs(
  "a-player",
  (thing) => thing.isPlayer,
  (thing) => says.noAsking({ thing }),
);

/** Lets `rival` attack the actor, or takes that back. It is private, so that no area can keep an offer open. */
export const duel = defineAction({
  name: "duel",
  roles: { rival: [canAddress, aPlayer] },
  check(actor, { rival }) {
    // A character's rivals are those that it attacks on sight, so an order to duel would set it on them.
    if (!actor.isPlayer) return refuse.duelNeedsPlayer();
    return isRivalOf(actor, rival) && foeOf(actor) ? inAFight() : undefined;
  },
  perform(turn, { actor, rival }) {
    const agrees = !isRivalOf(actor, rival);
    setRival(actor, rival, agrees);
    if (!agrees) return turn.tell(says.duelWithdrawn({ rival: rival.name }));
    turn.emit(challenged, { actor, target: rival });
    return turn.as(rival).tell(says.duelOffered({ name: fold(actor.name), rival: actor.name }));
  },
  report: null,
  isPrivate: true,
});

const duelVerb = defineCommand({
  verb: "duel",
  summary:
    "Let a player attack you, until one of you dies or leaves the world. Type it again to take that back.",
  ...FIGHTING,
  isOffered: (world) => hasFights(world) && (fightSettings.of(world)?.players ?? "consent") === "consent",
  action: duel,
});

const loot = defineCommand({
  verb: "loot",
  summary: "Take everything from a corpse.",
  menu: { checks: [needs("a-corpse", isCorpse, (thing) => says.notCorpse({ thing })), canReachInto] },
  ...FIGHTING,
  args: {
    corpse: optional(
      one(canReachInto, { prefer: ({ thing }) => isCorpse(thing) && thing.contents.size > 0 }),
    ),
  },
  perform(turn, { corpse: named }) {
    const { actor } = turn;
    const corpses = contentsSeen(eyesOf(actor), actor.outermost).filter(isCorpse);
    const corpse = named ?? corpses.findLast(({ contents }) => contents.size) ?? corpses.at(-1);
    if (!corpse) return cannotSee(actor) ?? refuse.noCorpse();
    const refused = validate(canReachInto, { actor, thing: corpse });
    if (refused) return refused;
    const things = contentsSeen(eyesOf(actor), corpse).filter((thing) => !thing.isPlayer);
    return things.length ? turn.perform(take, { thing: things }) : nothingThere(corpse, actor);
  },
});

export const fightVerbs = [kill, fleeVerb, wimpy, consider, assist, duelVerb, loot];

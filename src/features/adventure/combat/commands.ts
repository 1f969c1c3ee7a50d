import {
  type ActorEvent,
  addressOf,
  canAddress,
  cannotSee,
  canReachInto,
  contentsSeen,
  defineCheck,
  defineCommand,
  type Entity,
  eyesOf,
  fold,
  narrated,
  needs,
  type Outcome,
  one,
  optional,
  refusal,
  The,
  TheIs,
  type Turn,
  the,
  transientField,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { averageOf } from "../ruleset/index.js";
import { maximumOf, numberOf, vitalOf } from "../vitals/index.js";
import { chanceToHit, damageDice, landBlows, startFight, strike } from "./blows.js";
import { canAttack, canHarm, fightable, inAFight, notFighting, notReady, stillRecovering } from "./checks.js";
import { fightSettings, hasFights } from "./components.js";
import { isCorpse } from "./death.js";
import { tryToFlee, WIMPY } from "./fleeing.js";
import { BUSY_UNTIL, foeOf, holdUp, isRivalOf, STUNNED_UNTIL, setRival } from "./state.js";

export const FIGHTING = { group: "Fighting", local: true, isOffered: hasFights };

/** Among namesakes, it prefers one who is attacking the actor. */
export const FOE_ARG = one(canAttack, {
  roots: ["here"],
  prefer: ({ actor, thing }) => foeOf(thing) === actor,
});

function attack(turn: Turn, target: Entity): Outcome {
  const { actor } = turn;
  if (foeOf(actor) === target)
    return refusal("already-fighting", `You are already fighting ${the(target)}.`, target);
  const isOpening = !foeOf(actor) && !notReady(actor);
  startFight(turn, actor, target, true);
  if (!isOpening) return undefined;
  holdUp(turn, actor, BUSY_UNTIL, 1);
  return landBlows(turn, actor.outermost, [strike(turn, actor, target)]);
}

const kill = defineCommand({
  verb: "kill",
  aliases: ["k", "attack", "hit", "fight"],
  summary: "Start a fight, which goes on in rounds until someone dies or flees.",
  help: '"consider" says how it would go, "wimpy 10" makes you flee when you are down to that, and "loot" empties a corpse.',
  ...FIGHTING,
  menu: { label: "Attack" },
  args: { foe: FOE_ARG },
  perform: (turn, { foe }) => attack(turn, foe),
});

/** Until when one who has failed to flee cannot try again. */
const TRIED_UNTIL = transientField<number>("triedToFlee");

const flee = defineCommand({
  verb: "flee",
  aliases: ["escape"],
  summary: "Try to get out of a fight, by any exit.",
  ...FIGHTING,
  natural: ["run away"],
  perform(turn) {
    const { actor } = turn;
    if (!foeOf(actor)) return notFighting();
    // Having just struck is no bar, but a failed try and a stun are.
    const isHeld = Math.max(actor.get(STUNNED_UNTIL) ?? 0, actor.get(TRIED_UNTIL) ?? 0) > turn.now;
    if (isHeld) return stillRecovering();
    if (!tryToFlee(turn, actor)) holdUp(turn, actor, TRIED_UNTIL, 1);
    return undefined;
  },
});
const wimpy = defineCommand({
  verb: "wimpy",
  summary: "Flee by yourself once your hit points fall below a number. 0 turns that off.",
  ...FIGHTING,
  args: { points: optional(wholeNumber()) },
  perform(turn, { points }) {
    const { actor } = turn;
    const most = maximumOf(actor, "hp");
    if (points !== undefined && points > most)
      return refusal("too-wimpy", `You have at most ${most} hit points.`);
    if (points !== undefined) turn.world.set(actor, WIMPY, points || undefined);
    const now = actor.get(WIMPY);
    return turn.tell(now ? `You will flee below ${now} hit points.` : "You will fight to the end.");
  },
});

const VERDICTS = [
  [0.4, "would kill you in moments"],
  [0.8, "would probably beat you"],
  [1.25, "would be an even match"],
  [2.5, "should lose, but would hurt you"],
  [Infinity, "would be no trouble"],
] as const;

/** How many rounds `who` would take to kill `foe`, on average. */
function roundsToKill(who: Entity, foe: Entity): number {
  const damage = damageDice(who).reduce(
    (sum: number, dice) => sum + averageOf(dice),
    numberOf(who, "damage"),
  );
  return vitalOf(foe, "hp") / ((Math.max(1, damage) * chanceToHit(who, foe)) / 100);
}

const consider = defineCommand({
  verb: "consider",
  aliases: ["con"],
  summary: "Judge how a fight with someone would go, as you both are now.",
  ...FIGHTING,
  args: { foe: one([canHarm, fightable], { roots: ["here"] }) },
  perform(turn, { foe }) {
    const odds = roundsToKill(foe, turn.actor) / roundsToKill(turn.actor, foe);
    turn.tell(`${The(foe)} ${VERDICTS.find(([below]) => odds < below)?.[1]}.`);
  },
});

export const inTrouble = defineCheck("in-a-fight", ({ thing }) =>
  foeOf(thing) ? undefined : refusal("no-fight", `${TheIs(thing)} not fighting.`, thing),
);

const assist = defineCommand({
  verb: "assist",
  summary: "Join a fight on someone's side.",
  ...FIGHTING,
  args: { friend: one([canHarm, inTrouble], { roots: ["here"] }) },
  perform(turn, { friend }) {
    const thing = foeOf(friend) as Entity;
    return validate(canAttack, { actor: turn.actor, thing }) ?? attack(turn, thing);
  },
});

const challenged = narrated<ActorEvent>("duel", "{actor} {offer|offers} to fight {target}.");
const aPlayer = needs(
  "a-player",
  (thing) => thing.isPlayer,
  (thing) => `${The(thing)} needs no asking.`,
);

const duel = defineCommand({
  verb: "duel",
  summary:
    "Let a player attack you, until one of you dies or leaves the world. Type it again to take that back.",
  ...FIGHTING,
  isOffered: (world) => hasFights(world) && (fightSettings.of(world)?.players ?? "consent") === "consent",
  args: { rival: one([canAddress, aPlayer]) },
  perform(turn, { rival }) {
    const { actor } = turn;
    // A character's rivals are those that it attacks on sight, so an order to duel would set it on them.
    if (!actor.isPlayer) return refusal("not-a-player", "Only a player can offer a duel.");
    const agrees = !isRivalOf(actor, rival);
    if (!agrees && foeOf(actor)) return inAFight();
    setRival(actor, rival, agrees);
    if (!agrees) return turn.tell(`You withdraw your offer to fight ${rival.name}.`);
    turn.emit(challenged, { actor, target: rival });
    return turn
      .as(rival)
      .tell(`You can now "kill ${fold(actor.name)}", which lets ${actor.name} fight back.`);
  },
});

const loot = defineCommand({
  verb: "loot",
  summary: "Take everything from a corpse.",
  menu: { checks: [needs("a-corpse", isCorpse, (thing) => `${TheIs(thing)} no corpse.`), canReachInto] },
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
    if (!corpse) return cannotSee(actor) ?? refusal("no-corpse", "There is no corpse here.");
    return void turn.run(`get all from "${addressOf(actor, corpse)}"`);
  },
});

export const fightVerbs = [kill, flee, wimpy, consider, assist, duel, loot];

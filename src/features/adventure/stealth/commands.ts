import {
  type ActorEvent,
  type Command,
  canUnlock,
  defineCheck,
  defineCommand,
  type Entity,
  fits,
  fold,
  type Handling,
  LOCKED,
  narrated,
  one,
  permitted,
  phrase,
  portable,
  refusal,
  shown,
  type TurnContext,
  the,
  validate,
  withoutArticle,
} from "../../../sdk.js";
import { IN_USE } from "../../basics/equipment/index.js";
import {
  attemptSkill,
  canAttack,
  cannotUse,
  canRob,
  foeOf,
  hasSkill,
  inAFight,
  skillTable,
  startFight,
} from "../combat/index.js";
import { addEffect } from "../effects/index.js";
import { cannotPay, coinsOf, hasMoney, moveCoins, spellCoins } from "../money/index.js";
import { millisecondsIn } from "../ruleset/index.js";
import { isAsleep } from "../vitals/index.js";
import { pickproofKey } from "./components.js";

const STEALTH = { group: "Fighting", local: true };

/** `sneak` and `hide` each put the effect that the ruleset names on their user. */
const concealing = (name: string, summary: string, failure: string): Command =>
  defineCommand({
    verb: name,
    summary,
    ...STEALTH,
    isOffered: hasSkill(name),
    perform(turn) {
      const { actor } = turn;
      const { effect = "", lasts = "5m" } = skillTable.of(turn.world).get(name) ?? {};
      const refused = foeOf(actor) ? inAFight() : cannotUse(actor, name);
      if (refused) return refused;
      return attemptSkill(turn, actor, name)
        ? addEffect(turn, actor, fold(effect), millisecondsIn(lasts))
        : turn.tell(failure);
    },
  });

export const stole = shown<{ actor: Entity; target: Entity; things: readonly Entity[]; loot: string }>(
  "steal",
  ({ target, loot }) => `You slip ${loot} away from ${the(target)}.`,
);
const caught = narrated<ActorEvent>(
  "steal-failed",
  "{actor} {are|is} caught with a hand in the pocket of {target}.",
  { toTarget: "You catch {actor} with a hand in your pocket." },
);

const MAX_SHARE_OF_A_PURSE = 0.1;

/** Takes a tenth of a purse at most. Returns how much. */
export function pickPocket(ctx: TurnContext, thief: Entity, victim: Entity): number {
  const amount = Math.ceil(coinsOf(victim) * MAX_SHARE_OF_A_PURSE * ctx.random());
  if (!hasMoney(ctx.world) || cannotPay(thief, victim, amount, thief)) return 0;
  moveCoins(victim, thief, amount);
  return amount;
}

const steal = defineCommand({
  verb: "steal",
  summary: "Take coins, or something not in use, from someone. If they notice, they attack.",
  ...STEALTH,
  isOffered: hasSkill("steal"),
  args: { what: phrase(), victim: one(canRob, { roots: ["here"] }) },
  natural: ["steal {what} from {victim}"],
  perform(turn, { what, victim }) {
    const { actor } = turn;
    const refused = foeOf(actor) ? inAFight() : cannotUse(actor, "steal");
    if (refused) return refused;
    if (!attemptSkill(turn, actor, "steal") && !isAsleep(victim)) {
      turn.emit(caught, { actor, target: victim });
      return victim.isPlayer || validate(canAttack, { actor: victim, thing: actor })
        ? undefined
        : startFight(turn, victim, actor);
    }
    // What is in a pocket cannot be seen, so no ospec names it, and only a hand that gets in learns what is there.
    const name = fold(withoutArticle(what));
    const thing = [...victim.contents].find(
      (each) => each.blueprint.ids.includes(name) && !each.get(IN_USE) && !each.blueprint.hidden,
    );
    if (thing && !validate([portable, fits, permitted("take")], { actor, thing, other: actor })) {
      turn.world.move(thing, actor);
      return turn.emit(stole, { actor, target: victim, things: [thing], loot: thing.name });
    }
    const amount = /^(?:coins?|gold|money)$/.test(name) ? pickPocket(turn, actor, victim) : 0;
    return amount
      ? turn.emit(stole, { actor, target: victim, things: [], loot: spellCoins(amount) })
      : turn.tell("Your fingers find no such thing to take.");
  },
});

export const picked = narrated<Handling>("pick", "{actor} {pick|picks} the lock of {the thing}.");

/** `pick` is also how `pick up` starts, and what an area's rules may do with a flower. */
const aLock = defineCheck("a-lock", ({ thing, exit }) =>
  thing.closure || exit
    ? undefined
    : { ...refusal("no-lock", `There is no lock on ${the(thing)}.`, thing), givesWay: true },
);

const pick = defineCommand({
  verb: "pick",
  summary: "Open a lock without its key.",
  ...STEALTH,
  isOffered: hasSkill("pick"),
  args: { thing: one([aLock, canUnlock, permitted("pick")], { exits: true }) },
  natural: ["pick lock on|of {thing}", "pick the lock on|of {thing}"],
  perform(turn, { thing }) {
    const { actor } = turn;
    const refused =
      cannotUse(actor, "pick") ??
      (pickproofKey.of(thing)
        ? refusal("pickproof", `The lock of ${the(thing)} is beyond picking.`, thing)
        : undefined);
    if (refused) return refused;
    if (!attemptSkill(turn, actor, "pick")) return turn.tell("The lock holds.");
    turn.world.set(thing, LOCKED, false);
    return turn.emit(picked, { actor, thing });
  },
});

export const stealthVerbs = [
  concealing(
    "sneak",
    "Move unnoticed for a while, past bystanders and most of what would attack you.",
    "You shuffle, and anyone could hear it.",
  ),
  concealing("hide", "Get out of sight, until you move or fight.", "You find nowhere good to hide."),
  steal,
  pick,
];

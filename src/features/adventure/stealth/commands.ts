import {
  type Action,
  type ActorEvent,
  authored,
  type Command,
  canUnlock,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  fits,
  fold,
  type Handling,
  type Interceptor,
  LOCKED,
  MORE_MENU,
  mightLock,
  narrated,
  noLock,
  one,
  permitted,
  phrase,
  portable,
  type Refusal,
  shown,
  type TurnContext,
  validate,
  type World,
  walk,
  withoutArticle,
} from "../../../sdk.js";
import { IN_USE } from "../../basics/equipment/index.js";
import { millisecondsIn, workOut } from "../../basics/ruleset/index.js";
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
import { addEffect, endEffects, hasTrait } from "../effects/index.js";
import {
  cannotPay,
  coinsOf,
  hasMoney,
  isMoneyWord,
  moneyName,
  moveCoins,
  spellCoins,
} from "../money/index.js";
import { isAsleep, unlearnt } from "../vitals/index.js";
import { untilHour } from "../weather/index.js";
import { pickproofKey } from "./components.js";
import { refuse, says } from "./messages.js";

const STEALTH = { group: "Fighting", local: true };

const cannotUseInPeace = (actor: Entity, skill: string): Refusal | undefined =>
  foeOf(actor) ? inAFight() : cannotUse(actor, skill);

/** Tries for the effect that the ruleset names for a skill. It is private, or an area could give the actor away. */
const concealing = (name: string, failure: () => string): Action<object> =>
  defineAction<object>({
    name,
    check: (actor) => cannotUseInPeace(actor, name),
    perform(turn, { actor }) {
      const { effect = "", lasts = "5m", hours, unsure } = skillTable.of(turn.world).get(name) ?? {};
      if (unsure) {
        turn.tell(authored(unsure));
        endEffects(turn, actor, (each) => each === fold(effect));
      }
      if (!attemptSkill(turn, actor, name)) return unsure ? undefined : turn.tell(failure());
      const time =
        hours === undefined
          ? millisecondsIn(lasts)
          : untilHour(turn.world, workOut(turn, hours, { me: actor }));
      return addEffect(turn, actor, fold(effect), time);
    },
    isPrivate: true,
    safe: true,
  });

/** Tries to move unnoticed for a while. */
export const sneak = concealing("sneak", says.sneakFailed);
/** Tries to get out of sight. */
export const hide = concealing("hide", says.hideFailed);

const concealingVerb = (action: Action<object>, summary: string): Command =>
  defineCommand({ verb: action.name, summary, ...STEALTH, isOffered: hasSkill(action.name), action });

/** Puts a quiet walk in the place of each walk of someone who is sneaking. */
export const sneaking: Interceptor = {
  name: "sneaking",
  acts: ["walk"],
  isNeeded: hasSkill("sneak"),
  concerns: (actor, { quietly }) => !quietly && hasTrait(actor, "sneaking"),
  allows(turn, { exit }) {
    if (exit) turn.attempt(() => turn.perform(walk, { exit, quietly: true }));
    return false;
  },
};

/** The actor has stolen from `target`. `things` lists what was taken, and is empty if that was coins. */
export const stole = shown<{ actor: Entity; target: Entity; things: readonly Entity[]; loot: string }>(
  "steal",
  ({ target, loot }) => says.stole({ loot, target }),
);
const caught = narrated<ActorEvent>("steal-failed", says.caught, { toTarget: says.caughtToTarget });

const MAX_SHARE_OF_A_PURSE = 0.1;

/** Takes a tenth of a purse at most, unless the ruleset says how much. Returns how much. */
export function pickPocket(ctx: TurnContext, thief: Entity, victim: Entity): number {
  const { amount: percent, most = Infinity } = skillTable.of(ctx.world).get("steal") ?? {};
  const share =
    percent === undefined
      ? Math.ceil(coinsOf(victim) * MAX_SHARE_OF_A_PURSE * ctx.random())
      : Math.floor((coinsOf(victim) * workOut(ctx, percent, { me: thief, target: victim })) / 100);
  const amount = Math.max(0, Math.min(share, most, coinsOf(victim)));
  if (!hasMoney(ctx.world) || cannotPay(thief, victim, amount, thief)) return 0;
  moveCoins(victim, thief, amount);
  return amount;
}

/**
 * Tries to take what `words` name from the pockets of `thing`. Guards are asked about the victim as `thing`. The report
 * has what was stolen as `things`, and the victim as `target`, so that is what a rule hears afterwards.
 */
export const steal = defineAction<{ thing: Entity; target?: Entity; words: string }>({
  name: "steal",
  roles: { thing: canRob, target: [] },
  check: (actor) => cannotUseInPeace(actor, "steal"),
  report: null,
  perform(turn, { actor, thing: victim, words: what }) {
    // What is in a pocket cannot be seen, so no ospec names it, and only a hand that gets in learns what is there.
    const name = fold(withoutArticle(what));
    const thing = [...victim.contents].find(
      (each) => each.blueprint.ids.includes(name) && !each.get(IN_USE) && !each.blueprint.hidden,
    );
    const isDeft = attemptSkill(turn, actor, "steal", { target: victim, weight: thing?.weight });
    // Where the ruleset works out a bonus, it says there what a sleeper's things are worth.
    const isFree = isAsleep(victim) && !(thing && skillTable.of(turn.world).get("steal")?.bonus);
    if (!isDeft && !isFree) {
      turn.emit(caught, { actor, target: victim });
      return victim.isPlayer || isAsleep(victim) || validate(canAttack, { actor: victim, thing: actor })
        ? undefined
        : startFight(turn, victim, actor);
    }
    if (thing && !validate([portable, fits, permitted("take")], { actor, thing, other: actor })) {
      turn.world.move(thing, actor);
      return turn.emit(stole, { actor, target: victim, things: [thing], loot: thing.name });
    }
    const amount = isMoneyWord(name) || /^(?:gold|money)$/.test(name) ? pickPocket(turn, actor, victim) : 0;
    return amount
      ? turn.emit(stole, { actor, target: victim, things: [], loot: spellCoins(amount) })
      : turn.tell(says.nothingToSteal());
  },
});

const stealVerb = defineCommand({
  verb: "steal",
  get summary() {
    return `Take ${moneyName()}, or something not in use, from someone. If they notice, they attack.`;
  },
  ...STEALTH,
  isOffered: hasSkill("steal"),
  args: { what: phrase(), victim: one(canRob, { roots: ["here"] }) },
  natural: ["steal {what} from {victim}"],
  perform: (turn, { what, victim }) => turn.perform(steal, { thing: victim, words: what }),
});

/** The actor has picked the lock of `thing`. */
export const picked = narrated<Handling>("pick", says.picked);

/** `pick` is also how `pick up` starts, and what an area's rules may do with a flower. */
const aLock = defineCheck("a-lock", ({ thing, exit }) => (thing.closure || exit ? undefined : noLock(thing)));

const pickSkill = (world: World): string => (skillTable.of(world).has("pick lock") ? "pick lock" : "pick");

/** Tries to unlock `thing` without its key. */
export const pick = defineAction({
  name: "pick",
  safe: true,
  roles: { thing: [aLock, canUnlock] },
  check: (actor, { thing }) =>
    cannotUse(actor, pickSkill(actor.world)) ??
    (pickproofKey.of(thing) ? refuse.pickproof({ thing }) : undefined),
  perform(turn, { actor, thing }) {
    if (!attemptSkill(turn, actor, pickSkill(turn.world))) return turn.tell(says.lockHolds());
    turn.world.set(thing, LOCKED, false);
    return turn.emit(picked, { actor, thing });
  },
  report: null,
});

const knowsPicking = defineCheck("knows-skill", ({ actor }) => unlearnt(actor, "pick"));

const pickVerb = defineCommand({
  verb: "pick",
  summary: "Open a lock without its key.",
  ...STEALTH,
  isOffered: (world) => hasSkill(pickSkill(world))(world),
  // Whether it is locked is for the player to find out.
  menu: { checks: [knowsPicking, mightLock], under: MORE_MENU },
  args: { thing: one(pick.roles.thing, { exits: true }) },
  natural: ["pick lock on|of {thing}", "pick the lock on|of {thing}"],
  action: pick,
});

export const stealthVerbs = [
  concealingVerb(sneak, "Move unnoticed for a while, past bystanders and most of what would attack you."),
  concealingVerb(hide, "Get out of sight, until you move or fight."),
  stealVerb,
  pickVerb,
];

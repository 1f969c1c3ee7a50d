import {
  type ActorEvent,
  type Check,
  type Command,
  DIALECTS,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  excerpt,
  type ModuleApi,
  narrated,
  type Outcome,
  one,
  optional,
  type Refusal,
  type Turn,
  type TurnContext,
  validate,
  type World,
} from "../../../sdk.js";
import { hasLuck, type Terms, workOut } from "../../basics/ruleset/index.js";
import { membersWith } from "../../social/groups/index.js";
import { isImmune } from "../effects/index.js";
import { ABILITIES, isAsleep, levelOf, positionOf, proficiencyIn, unlearnt } from "../vitals/index.js";
import {
  chanceToHit,
  landBlows,
  rollDamage,
  startFight,
  strike,
  weaponOf,
  withVerb,
  wound,
} from "./blows.js";
import { canAttack, canHarm, noFoe, notReady } from "./checks.js";
import { FIGHTING, FOE_ARG, inTrouble } from "./commands.js";
import { hasFights, messageFor, weaponKey } from "./components.js";
import { mayImpose } from "./consent.js";
import { refuse, says } from "./messages.js";
import { type Skill, skillTable, wordedBlow } from "./skill-table.js";
import { attackersOf, BUSY_UNTIL, foeOf, holdUp, STUNNED_UNTIL, setFoe } from "./state.js";

export const unpractised = (name: string): Refusal => refuse.unpractised({ name });

/** Nothing, for one who is on their feet. */
export const notOnFeet = (who: Entity): Refusal | undefined =>
  positionOf(who) === "standing" ? undefined : refuse.notOnFeet();

/** Why they cannot use a skill just now, if they cannot. */
export const cannotUse = (who: Entity, skill: string): Refusal | undefined =>
  (proficiencyIn(who, skill) ? undefined : (unlearnt(who, skill) ?? unpractised(skill))) ??
  (skillTable.of(who.world).get(skill)?.standing ? notOnFeet(who) : undefined) ??
  notReady(who);

/** Spends the skill's rounds, and says whether it works. */
export function attemptSkill(
  ctx: TurnContext,
  who: Entity,
  skill: string,
  terms: Omit<Terms, "me"> = {},
): boolean {
  const { lag = 1, bonus = 0 } = skillTable.of(ctx.world).get(skill) ?? {};
  holdUp(ctx, who, BUSY_UNTIL, lag);
  return hasLuck(ctx, proficiencyIn(who, skill) + workOut(ctx, bonus, { ...terms, me: who }));
}

export const hasSkill =
  (name: string) =>
  (world: World): boolean =>
    hasFights(world) && skillTable.of(world).has(name);

const isStrike = ({ damage, weapon }: Skill): boolean => damage !== undefined || weapon !== undefined;

function cannotStrike(actor: Entity, name: string, target: Entity): Refusal | undefined {
  const skill = skillTable.of(actor.world).get(name);
  if (!skill || !isStrike(skill)) return refuse.noSuchSkill({ name: excerpt(name) });
  const refused = cannotUse(actor, name);
  if (refused) return refused;
  const weapon = weaponOf(actor);
  if ((skill.weapon || skill.wields) && !weapon) return refuse.noWeapon();
  if (weapon && typeof skill.wields === "string" && weaponKey.of(weapon)?.verb !== skill.wields)
    return refuse.wrongWeapon({ verb: skill.wields }, weapon);
  return skill.opens && (foeOf(target) || foeOf(actor)) ? refuse.onGuard({ target }, target) : undefined;
}

const forestalled = narrated<ActorEvent>("forestall", says.forestalled);

function useStrike(turn: Turn, name: string, target: Entity): Outcome {
  const { actor } = turn;
  const skill = skillTable.of(turn.world).get(name) as Skill;
  if (skill.opens && isImmune(target, "backstab") && !isAsleep(target)) {
    turn.emit(forestalled, { actor: target, target: actor });
    startFight(turn, actor, target);
    return landBlows(turn, actor.outermost, [strike(turn, target, actor)]);
  }
  const isSkilful = attemptSkill(turn, actor, name, { target });
  const works =
    (isAsleep(target) || (isSkilful && (!skill.aims || hasLuck(turn, chanceToHit(actor, target))))) &&
    !(skill.stuns && isImmune(target, "bash"));
  startFight(turn, actor, target);
  const terms = { me: actor, target };
  const damage =
    workOut(turn, skill.damage ?? 0, terms) +
    (skill["per-level"] ?? 0) * levelOf(actor) +
    (skill.weapon ? workOut(turn, skill.weapon, terms) * rollDamage(turn, actor, target) : 0);
  const amount = works ? wound(turn, target, damage, actor) : 0;
  if (works && skill.stuns) holdUp(turn, target, STUNNED_UNTIL, skill.stuns);
  if (!works && skill.stumbles) holdUp(turn, actor, STUNNED_UNTIL, skill.stumbles);
  const template = (works ? skill.hit : skill.miss) ?? messageFor(turn.world, works ? "hit" : "miss");
  const stroke = { actor, target, amount };
  return landBlows(turn, actor.outermost, [
    wordedBlow(turn, stroke, name) ?? { ...stroke, template: withVerb(template, actor) },
  ]);
}

/** One's present foe can always be struck, even if they could not be attacked afresh. */
const canStrike = defineCheck("may-strike", (attempt) =>
  attempt.thing === foeOf(attempt.actor) ? undefined : validate(canAttack, attempt),
);

/** Strikes `thing` with a `skill` of the ruleset, such as "kick". Rules have the skill's name as the words. */
export const strikeWithSkill = defineAction<{ thing: Entity; skill: string }>({
  name: "use-skill",
  safe: true,
  roles: { thing: canStrike },
  check: (actor, { thing, skill }) => cannotStrike(actor, skill, thing),
  involves: ({ skill }) => ({ words: skill }),
  perform: (turn, { thing, skill }) => useStrike(turn, skill, thing),
  hasWords: true,
});

const knows = (skill: string): Check => defineCheck("knows-skill", ({ actor }) => unlearnt(actor, skill));

const strikeVerb = (name: string, summary: string): Command =>
  defineCommand({
    verb: name,
    summary,
    ...FIGHTING,
    isOffered: (world) => hasSkill(name)(world) && isStrike(skillTable.of(world).get(name) as Skill),
    menu: { checks: [knows(name), canAttack] },
    args: { foe: optional(FOE_ARG) },
    perform: (turn, { foe = foeOf(turn.actor) }) =>
      foe
        ? turn.perform(strikeWithSkill, { thing: foe, skill: name })
        : (cannotUse(turn.actor, name) ?? noFoe()),
  });

const rescued = narrated<ActorEvent>("rescue", says.rescued);
const rescueFailed = narrated<ActorEvent>("rescue-failed", says.rescueFailed);

const attackerOf = (friend: Entity, rescuer: Entity): Entity | undefined =>
  attackersOf(friend).find((each) => each !== rescuer);

/** Tries to draw an attacker off `target` and onto the actor. */
export const rescue = defineAction({
  name: "rescue",
  safe: true,
  roles: { target: canHarm },
  check(actor, { target }) {
    const thing = attackerOf(target, actor);
    if (!thing) return refuse.notAttacked({ target }, target);
    return cannotUse(actor, "rescue") ?? validate(canAttack, { actor, thing });
  },
  perform(turn, { actor, target }) {
    const attacker = attackerOf(target, actor);
    if (!attacker || !attemptSkill(turn, actor, "rescue")) return turn.emit(rescueFailed, { actor, target });
    turn.emit(rescued, { actor, target });
    setFoe(attacker, actor);
    const { stuns } = skillTable.of(turn.world).get("rescue") ?? {};
    // A stranger's rescue must not keep someone from acting.
    if (stuns && (membersWith(actor).includes(target) || mayImpose(actor, target)))
      holdUp(turn, target, BUSY_UNTIL, stuns);
    return startFight(turn, actor, attacker);
  },
  report: null,
});

const rescueVerb = defineCommand({
  verb: "rescue",
  summary: "Draw an attacker off someone and onto yourself.",
  ...FIGHTING,
  isOffered: hasSkill("rescue"),
  menu: { checks: [knows("rescue"), canHarm, inTrouble] },
  args: { friend: one(canHarm, { roots: ["here"] }) },
  perform: (turn, { friend }) => turn.perform(rescue, { target: friend }),
});

export const skillVerbs = [
  strikeVerb("kick", "Kick your foe, besides your usual blow."),
  strikeVerb("bash", "Knock your foe off their feet, so that they lose a round."),
  strikeVerb("backstab", "Open a fight with a weapon in someone's back."),
  rescueVerb,
];

export function addSkills(api: ModuleApi): void {
  api.add(ABILITIES, { name: "skills", in: skillTable.in });
  // Any other strike that a ruleset adds is a verb too.
  api.add(DIALECTS, {
    name: "skills",
    verbs: (world, isTaken) =>
      [...(hasFights(world) ? skillTable.of(world) : [])]
        .filter(([name, skill]) => isStrike(skill) && /^\p{L}+$/u.test(name) && !isTaken(name))
        .map(([name, { summary = "" }]) => strikeVerb(name, summary)),
  });
}

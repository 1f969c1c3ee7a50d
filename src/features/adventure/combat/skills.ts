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
import { hasLuck, rollDice } from "../../basics/ruleset/index.js";
import { ABILITIES, isAsleep, levelOf, proficiencyIn, unlearnt } from "../vitals/index.js";
import { landBlows, rollDamage, startFight, weaponOf, withVerb, wound } from "./blows.js";
import { canAttack, canHarm, noFoe, notReady } from "./checks.js";
import { FIGHTING, FOE_ARG, inTrouble } from "./commands.js";
import { hasFights, messageFor, type Skill, skillTable } from "./components.js";
import { refuse, says } from "./messages.js";
import { attackersOf, BUSY_UNTIL, foeOf, holdUp, STUNNED_UNTIL, setFoe } from "./state.js";

/** Why they cannot use a skill just now, if they cannot. */
export const cannotUse = (who: Entity, skill: string): Refusal | undefined =>
  unlearnt(who, skill) ?? notReady(who);

/** Spends the skill's rounds, and says whether it works. */
export function attemptSkill(ctx: TurnContext, who: Entity, skill: string): boolean {
  holdUp(ctx, who, BUSY_UNTIL, skillTable.of(ctx.world).get(skill)?.lag ?? 1);
  return hasLuck(ctx, proficiencyIn(who, skill));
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
  if (skill.weapon && !weaponOf(actor)) return refuse.noWeapon();
  return skill.opens && (foeOf(target) || foeOf(actor)) ? refuse.onGuard({ target }, target) : undefined;
}

function useStrike(turn: Turn, name: string, target: Entity): Outcome {
  const { actor } = turn;
  const skill = skillTable.of(turn.world).get(name) as Skill;
  const works = attemptSkill(turn, actor, name) || isAsleep(target);
  startFight(turn, actor, target);
  const damage =
    rollDice(turn, skill.damage ?? 0) +
    (skill["per-level"] ?? 0) * levelOf(actor) +
    (skill.weapon ? skill.weapon * rollDamage(turn, actor) : 0);
  const amount = works ? wound(turn, target, damage, actor) : 0;
  if (works && skill.stuns) holdUp(turn, target, STUNNED_UNTIL, skill.stuns);
  const template = (works ? skill.hit : skill.miss) ?? messageFor(turn.world, works ? "hit" : "miss");
  return landBlows(turn, actor.outermost, [{ actor, target, amount, template: withVerb(template, actor) }]);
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

import {
  areaOf,
  authored,
  blueprintsWhere,
  type ComponentHolder,
  contentsSeen,
  defineAction,
  defineCommand,
  type Entity,
  excerpt,
  eyesOf,
  fold,
  indented,
  isConfined,
  link,
  optional,
  phrase,
  type Refusal,
  savedField,
  styled,
  type World,
  withoutArticle,
} from "../../../sdk.js";
import { characterRulesOf } from "./character-rules.js";
import { classTable, trainerKey, vitalsSettings, worldHasVitals } from "./components.js";
import { refuse, says } from "./messages.js";
import { CLASS, classOf, levelOf } from "./numbers.js";

/** Pairs of a skill or spell and the sessions spent on it. */
const PRACTISED = savedField<readonly (readonly [name: string, sessions: number])[]>("practised");

const BEST = 95;
/** A character that has a skill or a spell is this good at it. */
const CHARACTERS_CHANCE = 75;

const sessionsOn = (who: Entity, name: string): number =>
  who.get(PRACTISED)?.find((entry) => entry[0] === name)?.[1] ?? 0;

const syllabusOf = (who: Entity): [name: string, level: number][] =>
  Object.entries(classTable.of(who.world).get(classOf(who) ?? "")?.learns ?? {}).map(([name, level]) => [
    fold(name),
    level,
  ]);

export const abilitiesOf = (who: Entity): string[] =>
  syllabusOf(who).flatMap(([name, level]) => (level <= levelOf(who) ? name : []));

/** The chance, in percent, that a skill or spell works. */
export function proficiencyIn(who: Entity, name: string): number {
  if (!who.isPlayer) return CHARACTERS_CHANCE;
  if (who.isBuilder) return 100;
  const rules = characterRulesOf(who.world);
  if (rules) return rules.proficiencyIn(who, name);
  const { unpractised = 35, practice = 20 } = vitalsSettings.of(who.world) ?? {};
  return abilitiesOf(who).includes(name) ? Math.min(BEST, unpractised + practice * sessionsOn(who, name)) : 0;
}

/** Why they cannot use a skill or spell, if they cannot. */
export function unlearnt(who: Entity, name: string): Refusal | undefined {
  if (!who.isPlayer || who.isBuilder || abilitiesOf(who).includes(name)) return undefined;
  const level = syllabusOf(who).find((entry) => entry[0] === name)?.[1];
  return refuse.unlearnt({ skill: name, level, hasClass: classOf(who) !== undefined });
}

function sessionsLeft(who: Entity): number {
  const rules = characterRulesOf(who.world);
  if (rules) return rules.sessionsOf(who);
  const spent = (who.get(PRACTISED) ?? []).reduce((sum, [, sessions]) => sum + sessions, 0);
  return Math.max(0, (vitalsSettings.of(who.world)?.practices ?? 2) * levelOf(who) - spent);
}

/** In a world with no trainer, practice needs none. */
function noTrainer(who: Entity): Refusal | undefined {
  const teaches = (holder: ComponentHolder): boolean => {
    const classes = trainerKey.of(holder);
    return Array.isArray(classes) ? classes.includes(classOf(who) ?? "") : classes === true;
  };
  const room = who.outermost;
  const isNeeded = blueprintsWhere(who.world, trainerKey.of).some(
    (each) => teaches(each) && !isConfined(who.world, areaOf(each.path)),
  );
  return !isNeeded || [room, ...contentsSeen(eyesOf(who), room)].some(teaches)
    ? undefined
    : refuse.noTrainer();
}

const LEARNING = {
  group: "You",
  local: true,
  isOffered: (world: World) => worldHasVitals(world) && classTable.of(world).size > 0,
};

const noClass = (): Refusal => refuse.noClass();

function cannotPractise(actor: Entity, skill: string): Refusal | undefined {
  if (!abilitiesOf(actor).includes(skill))
    return (
      unlearnt(actor, excerpt(skill)) ??
      refuse.unlearnt({ skill: excerpt(skill), level: undefined, hasClass: true })
    );
  const refused = noTrainer(actor);
  if (refused) return refused;
  if (proficiencyIn(actor, skill) >= (characterRulesOf(actor.world)?.masteryOf(actor) ?? BEST))
    return refuse.mastered({ skill });
  return sessionsLeft(actor) ? undefined : refuse.noSessions();
}

/** Spends a practice session on `skill`, which may be a spell. */
export const practise = defineAction<{ skill: string }>({
  name: "practise",
  check: (actor, { skill }) => cannotPractise(actor, skill),
  perform(turn, { actor, skill }) {
    const rules = characterRulesOf(turn.world);
    if (rules) rules.practise(actor, skill);
    else
      turn.world.set(actor, PRACTISED, [
        ...(actor.get(PRACTISED) ?? []).filter((entry) => entry[0] !== skill),
        [skill, sessionsOn(actor, skill) + 1],
      ]);
    turn.tell(says.practised({ skill, percent: proficiencyIn(actor, skill) }));
  },
  isPrivate: true,
});

/** Takes the class called `name`, and forgets all practice. */
export const chooseClass = defineAction<{ name: string }>({
  name: "choose-class",
  check(actor, { name }) {
    const classes = classTable.of(actor.world);
    if (!classes.has(fold(withoutArticle(name))))
      return refuse.noSuchClass({ name: excerpt(name), classes: [...classes.keys()] });
    return classOf(actor) && levelOf(actor) > 1
      ? refuse.classFixed({ className: classOf(actor) })
      : undefined;
  },
  perform(turn, { actor, name }) {
    const chosen = fold(withoutArticle(name));
    turn.world.set(actor, CLASS, chosen);
    turn.world.set(actor, PRACTISED, undefined);
    turn.tell(says.classChosen({ className: chosen }));
    characterRulesOf(turn.world)?.start(turn, actor);
  },
  isPrivate: true,
});

const practiceVerb = defineCommand({
  verb: "practice",
  aliases: ["practise", "prac", "skills", "spells"],
  summary: "List your skills and spells, or spend a session on one.",
  ...LEARNING,
  args: { skill: optional(phrase()) },
  complete: abilitiesOf,
  perform(turn, { skill }) {
    const { actor } = turn;
    const known = abilitiesOf(actor);
    if (!classOf(actor)) return noClass();
    if (skill === undefined) {
      const lines = syllabusOf(actor).map(([name, level]) =>
        known.includes(name)
          ? says.skillKnown({ skill: link(name, `practice ${name}`), percent: proficiencyIn(actor, name) })
          : says.skillAhead({ skill: name, level }),
      );
      return turn.tell(indented(says.sessions({ count: sessionsLeft(actor) }), lines));
    }
    const typed = fold(skill.replaceAll("'", ""));
    const name =
      known.find((each) => each === typed) ?? known.find((each) => each.startsWith(typed)) ?? typed;
    return turn.perform(practise, { skill: name });
  },
});

const classVerb = defineCommand({
  verb: "class",
  aliases: ["classes"],
  summary: "List the classes, or choose yours. You can change it while you are level 1.",
  ...LEARNING,
  args: { name: optional(phrase()) },
  complete: (actor) => classTable.of(actor.world).keys(),
  perform(turn, { name }) {
    const { actor, world } = turn;
    if (name === undefined) {
      const lines = [...classTable.of(world)].map(
        ([each, { summary = "" }]) => `${link(styled("code", each), `class ${each}`)}: ${authored(summary)}`,
      );
      return turn.tell(
        indented(classOf(actor) ? says.classes({ className: classOf(actor) }) : says.chooseClass(), lines),
      );
    }
    return turn.perform(chooseClass, { name });
  },
});

export const learningVerbs = [classVerb, practiceVerb];

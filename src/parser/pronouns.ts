import { type Match, matchOf, type Pool } from "../ospec/match.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { statedPronouns } from "../world/pronouns.js";
import { canSee, eyesOf } from "../world/sight.js";
import { chargeDepth } from "../world/work.js";
import { WORDS } from "./english.js";
import { inSight } from "./sight.js";

/** What `it` or `them` may mean, likeliest first. */
const THINGS = transientField<readonly Pool[]>("it", { safe: "visitors" });
const PERSON = transientField<Pool>("him", { safe: "visitors" });
/** Where a command was last about a person. */
const MET_IN = transientField<Entity>("metIn", { safe: "visitors" });

const WORK_PER_THING = 8;

const MAX_PEOPLE = 4;

/** Any word fits one who has stated no pronouns. */
const fits = (word: string, person: Entity): boolean => (statedPronouns(person)?.[1] ?? word) === word;

/** The latest person whom the word fits. */
const personCalled = (actor: Entity, word: string): Pool =>
  (actor.get(PERSON) ?? []).filter(({ target }) => fits(word, target)).slice(0, 1);

/**
 * `him` or `her` for someone not yet named: the one person in sight whom it fits, if that is a character.
 * Not where the word has been given a meaning in this room, or a gift for one who has just left would go to another.
 */
export function obviousPerson(actor: Entity, pronoun: string): Pool {
  if (!WORDS.pronouns.people.includes(pronoun)) return [];
  if (actor.get(MET_IN) === actor.outermost && personCalled(actor, pronoun).length) return [];
  const [person, another] = inSight(actor).filter(
    (each) => each.isLiving && each !== actor && fits(pronoun, each),
  );
  return person && !another && !person.isPlayer ? [matchOf(person, pronoun, "name")] : [];
}

/** What a pronoun means now: what the last command was about, if it can still be seen, and makes sense for choice. */
export function antecedents(actor: Entity, pronoun: string, makesSense: (match: Match) => boolean): Pool {
  const remembered = WORDS.pronouns.people.includes(pronoun)
    ? [personCalled(actor, pronoun)]
    : [
        ...(actor.get(THINGS) ?? []),
        ...(pronoun === WORDS.pronouns.several ? [personCalled(actor, pronoun)] : []),
      ];
  actor.world.work.spend(remembered.reduce((sum, pool) => sum + WORK_PER_THING * pool.length, 0));
  for (const pool of remembered) for (const { target } of pool) chargeDepth(target);
  const seen = remembered.map((pool) =>
    pool.filter(({ target }) => !target.destroyed && canSee(eyesOf(actor), target)),
  );
  return seen.find((pool) => pool.some(makesSense)) ?? seen[0] ?? [];
}

/** `subject` is what the command acted on, and `other` its other end. */
export function rememberAntecedents(actor: Entity, subject: Pool, other: Pool): void {
  const isPerson = ({ target, details }: Match): boolean =>
    target.isLiving && target !== actor && !details.length;
  const person = subject.find(isPerson) ?? other.find(isPerson);
  if (person) {
    const others = (actor.get(PERSON) ?? []).filter(({ target }) => target !== person.target);
    actor.world.set(actor, PERSON, [person, ...others].slice(0, MAX_PEOPLE));
    actor.world.set(actor, MET_IN, actor.outermost);
  }
  // After `get plum` and `look cat`, `give it to him` is still about the plum.
  const earlier = subject.every(isPerson)
    ? actor.get(THINGS)?.find((pool) => !pool.every(isPerson))
    : undefined;
  if (subject.length) actor.world.set(actor, THINGS, [subject, earlier ?? other]);
}

/** After "The chest is locked.", `it` is the chest. */
export function rememberCulprit(actor: Entity, culprit: Entity | undefined): void {
  if (culprit && culprit !== actor && !culprit.isRoom)
    rememberAntecedents(actor, [matchOf(culprit, "it", "name")], []);
}

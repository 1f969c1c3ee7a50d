import { type Match, matchOf, type Pool } from "../../ospec/match.js";
import type { Entity } from "../../world/entity.js";
import { transientField } from "../../world/fields.js";
import { statedPronouns } from "../../world/pronouns.js";
import { canSee, eyesOf } from "../../world/sight.js";
import { chargeDepth } from "../../world/work.js";

/** What `it` or `them` may mean, likeliest first. */
const THINGS = transientField<readonly Pool[]>("it");
const PERSON = transientField<Pool>("him");

const WORK_PER_THING = 8;

export const PRONOUNS: ReadonlySet<string> = new Set(["it", "them", "him", "her"]);

const MAX_PEOPLE = 4;

/** The latest person whom the word fits. It fits anyone who has stated no pronouns. */
const personCalled = (actor: Entity, word: string): Pool =>
  (actor.get(PERSON) ?? [])
    .filter(({ target }) => (statedPronouns(target)?.[1] ?? word) === word)
    .slice(0, 1);

/** What a pronoun means now: what the last command was about, if it can still be seen, and makes sense for choice. */
export function antecedents(actor: Entity, pronoun: string, makesSense: (match: Match) => boolean): Pool {
  const remembered =
    pronoun === "him" || pronoun === "her"
      ? [personCalled(actor, pronoun)]
      : [...(actor.get(THINGS) ?? []), ...(pronoun === "them" ? [personCalled(actor, pronoun)] : [])];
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

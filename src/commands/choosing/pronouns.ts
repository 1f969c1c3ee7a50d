import type { Match, Pool } from "../../ospec/match.js";
import type { Entity } from "../../world/entity.js";
import { passingField } from "../../world/fields.js";
import { canSee, eyesOf } from "../../world/sight.js";

const THINGS = passingField<Pool>("it");
const PERSON = passingField<Pool>("him");

export const PRONOUNS: ReadonlySet<string> = new Set(["it", "them", "him", "her"]);

/** What a pronoun means now: what the last command was about, if it can still be seen. */
export function antecedents(actor: Entity, pronoun: string): Pool {
  const remembered =
    pronoun === "him" || pronoun === "her" ? actor.get(PERSON) : (actor.get(THINGS) ?? actor.get(PERSON));
  return remembered?.filter(({ target }) => !target.destroyed && canSee(eyesOf(actor), target)) ?? [];
}

/** `subject` is what the command acted on; `others` is its other end. */
export function rememberAntecedents(actor: Entity, subject: Pool, others: Pool): void {
  const isPerson = ({ target, details }: Match): boolean =>
    target.isLiving && target !== actor && !details.length;
  const person = subject.find(isPerson) ?? others.find(isPerson);
  if (person) actor.world.set(actor, PERSON, [person]);
  if (subject.length) actor.world.set(actor, THINGS, subject);
}

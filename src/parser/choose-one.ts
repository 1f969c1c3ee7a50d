import type { Outcome, Turn } from "../actions/turn.js";
import type { Entity } from "../world/entity.js";
import type { OspecArg } from "./args.js";
import { type Answers, Chooser, NO_ANSWERS } from "./choose.js";
import { Judge } from "./judge.js";
import { findFor, whyNothing } from "./phrases.js";
import { rememberAntecedents } from "./pronouns.js";
import { askWhich } from "./question.js";

/**
 * Finds the thing that some words name, for a verb that has split its own text, such as `cast magic missile rat`. If
 * they could mean several, it asks which, and carries on in the turn of the answer.
 */
export function chooseOne(
  turn: Turn,
  arg: OspecArg,
  words: string,
  then: (turn: Turn, thing: Entity) => Outcome,
  answers: Answers = NO_ANSWERS,
): Outcome {
  const { actor } = turn;
  const { chosen, doubt, faults } = new Chooser(new Judge(actor, arg), "thing", answers).choose(
    findFor(actor, arg, words),
  );
  if (doubt)
    return askWhich(turn, doubt, (later, answer) =>
      chooseOne(later, arg, words, then, new Map([[doubt.key, answer]])),
    );
  if (!chosen[0]) return faults[0]?.() ?? whyNothing(actor, words);
  rememberAntecedents(actor, chosen, []);
  return then(turn, chosen[0].target);
}

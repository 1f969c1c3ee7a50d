// A verb that needs a whole thing, given a detail: `get portrait`. The area may have an answer.

import { isAwaited, proceeds } from "../actions/interceptors.js";
import type { Outcome, Turn } from "../actions/turn.js";
import type { Pool } from "../ospec/match.js";
import { type Attempt, validate } from "../validation/check.js";
import { reachable } from "../validation/reach.js";
import type { Entity } from "../world/entity.js";
import type { Binding } from "./bind.js";
import type { Chooser } from "./choose.js";

/** What is put is the action's thing, and the detail its other end. */
function attemptsAt(act: string, detail: Attempt, others: Pool): Attempt[] {
  if (act === "put") return others.map(({ target }) => ({ ...detail, thing: target, other: detail.thing }));
  return [act === "take" ? detail : { ...detail, other: others[0]?.target }];
}

/** A fountain is no container, but it may have an answer to a coin. */
function holdingNothing({ faults }: Chooser): Entity | undefined {
  const { cause, culprit } = faults[0]?.() ?? {};
  return cause === "not-a-container" && culprit?.isClone && !culprit.isLiving ? culprit : undefined;
}

/**
 * For a command that a detail has stopped, one that first offers it to the interceptors of "try", with the action's
 * name as `words`. One that answers stops it, and otherwise it is refused as before.
 */
export function offerDetail(actor: Entity, binding: Binding): Binding {
  const { stopped, reading, choosers, doubt } = binding;
  if (!stopped?.arg.action?.onDetails) return binding;
  const words = stopped.arg.action.name;
  const thing = stopped.detail?.target ?? (words === "put" ? holdingNothing(stopped) : undefined);
  const detail = thing && { actor, thing, details: stopped.detail?.details ?? [] };
  if (!detail || validate(reachable, detail)) return binding;
  if (!isAwaited(actor, { ...detail, other: thing, act: "try", words })) return binding;
  const others = choosers.find((chooser) => chooser !== stopped)?.chosen ?? [];
  const perform = (turn: Turn): Outcome => {
    for (const attempt of attemptsAt(words, detail, others))
      if (!proceeds(turn, { ...attempt, act: "try", words })) return undefined;
    return stopped.faults.map((fault) => fault());
  };
  return {
    reading: { ...reading, command: { ...reading.command, perform } },
    values: {},
    choosers: [],
    doubt,
  };
}

// A verb that needs a whole thing, given a detail: `get portrait`. The area may have an answer.

import type { Pool } from "../../ospec/match.js";
import { type Attempt, validate } from "../../validation/check.js";
import { reachable } from "../../validation/reach.js";
import type { Entity } from "../../world/entity.js";
import { extensionPoint } from "../../world/registry.js";
import type { Outcome, Turn } from "../turn.js";
import type { Binding } from "./bind.js";
import type { Chooser } from "./choose.js";

export interface DetailAnswer {
  readonly name: string;
  /** Whether it may have something to say to this deed on this detail. It only reads. */
  concerns(deed: string, detail: Attempt): boolean;
  answer(turn: Turn, deed: string, attempt: Attempt): Outcome | "ignored";
}

export const DETAIL_ANSWERS = extensionPoint<DetailAnswer>("detail-answers", ({ name }) => name);

/** What is put is the deed's thing, and the detail its other end. */
function attemptsAt(deed: string, detail: Attempt, others: Pool): Attempt[] {
  if (deed === "put") return others.map(({ target }) => ({ ...detail, thing: target, other: detail.thing }));
  return [deed === "take" ? detail : { ...detail, other: others[0]?.target }];
}

/** A fountain is no container, but it may have an answer to a coin. */
function holdingNothing({ faults }: Chooser): Entity | undefined {
  const { cause, culprit } = faults[0]?.() ?? {};
  return cause === "not-a-container" && culprit?.isClone && !culprit.isLiving ? culprit : undefined;
}

/** For a command that a detail has stopped, one that offers the deed to the area before it refuses. */
export function offerDetail(actor: Entity, binding: Binding): Binding {
  const { stopped, reading, choosers, doubt } = binding;
  const deed = stopped?.arg.deed;
  if (!stopped || !deed) return binding;
  const thing = stopped.detail?.target ?? (deed === "put" ? holdingNothing(stopped) : undefined);
  if (!thing) return binding;
  const detail = { actor, thing, details: stopped.detail?.details ?? [] };
  const answers = actor.world.registry(DETAIL_ANSWERS).all();
  const concerned = answers.find((each) => each.concerns(deed, detail));
  if (!concerned || validate(reachable, detail)) return binding;
  const others = choosers.find((chooser) => chooser !== stopped)?.chosen ?? [];
  const perform = (turn: Turn): Outcome => {
    for (const attempt of attemptsAt(deed, detail, others)) {
      const outcome = concerned.answer(turn, deed, attempt);
      if (outcome !== "ignored") return outcome;
    }
    return stopped.faults.map((fault) => fault());
  };
  return {
    reading: { ...reading, command: { ...reading.command, perform } },
    values: {},
    choosers: [],
    doubt,
  };
}

// Runs a script one command a turn, so that everyone else has theirs in between.

import {
  ask,
  awaitsAnswer,
  isRefusal,
  LAST_COMMAND,
  LAST_REFUSAL,
  type Outcome,
  QUESTION,
  type Question,
  type Refusal,
  type Turn,
} from "../../../sdk.js";
import { outOfSteps } from "./checks.js";
import { type Frame, move } from "./frames.js";
import { STEP_LIMIT } from "./limits.js";
import { holdsSecret } from "./split.js";

interface Script {
  readonly frame: Frame | undefined;
  readonly steps: number;
  /** What `again` is to repeat afterwards. */
  readonly line: string | undefined;
}

/** A refusal ends the script, unless a `for` can go on to its next thing. */
function afterRefusal(frame: Frame | undefined): Frame | undefined {
  let left = frame;
  while (left && !left.loop?.pool) left = left.below;
  return left;
}

/** Makes the script wait for the answer. A line that is no answer ends it. */
const thenResuming = (question: Question, script: Script): Question => ({
  ...question,
  answer(turn, line) {
    const outcome = question.answer(turn, line);
    if (!outcome) turn.next((later) => resume(later, script));
    return outcome;
  },
});

function resume(turn: Turn, script: Script): void {
  const question = turn.actor.get(QUESTION);
  if (question && awaitsAnswer(turn.actor)) ask(turn, thenResuming(question, script));
  else step(turn, script);
}

function step(turn: Turn, script: Script): void {
  const { world, actor } = turn;
  let { frame, line } = script;
  let command: string | undefined;
  let refusal: Refusal | undefined;
  while (frame && command === undefined && !refusal) {
    const made = move(actor, frame);
    if (isRefusal(made)) refusal = made;
    else ({ frame, command } = made);
    // A line that holds `again` is not itself repeated, as it would then repeat itself.
    if ("isAgain" in made) line = script.steps || frame?.below ? undefined : actor.get(LAST_COMMAND);
  }
  const steps = script.steps + (refusal || command !== undefined ? 1 : 0);
  if (steps > STEP_LIMIT.of(world)) [refusal, frame] = [outOfSteps(STEP_LIMIT.of(world)), undefined];
  const succeeded = refusal ? turn.attempt(() => refusal) : !command?.trim() || turn.run(command);
  if (!succeeded) frame = refusal?.cause.startsWith("script-") ? undefined : afterRefusal(frame);
  if (!frame) {
    if (line !== undefined && !holdsSecret(actor, line)) world.set(actor, LAST_COMMAND, line);
    return;
  }
  // Slow work that the command began ends before the next step, and may yet be refused.
  const refusedBefore = actor.get(LAST_REFUSAL);
  const left = frame;
  turn.next((later) => {
    const refusedSince = actor.get(LAST_REFUSAL) !== refusedBefore;
    resume(later, { frame: refusedSince ? afterRefusal(left) : left, steps, line });
  });
}

export function runScript(turn: Turn, line: string): Outcome {
  step(turn, { frame: { text: line, callers: [], depth: 0, below: undefined }, steps: 0, line });
}

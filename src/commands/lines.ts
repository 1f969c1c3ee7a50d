// The way of a line down to the parser: an open question, then the interpreters.

import { LAST_REFUSAL, QUESTION, type Turn } from "../actions/turn.js";
import { prepare } from "../parser/carry-out.js";
import { interpret, offerLine } from "../parser/interpreters.js";
import { UNANSWERED } from "../parser/missing.js";
import { questionOf } from "../parser/modes.js";

const WORK_PER_COMMAND = 400;

/** Takes a line as a player types it: an answer, a script or a command. */
export function obey(turn: Turn, typed: string): void {
  const { world, actor } = turn;
  world.causedBy({ by: "player", who: actor }, () => {
    const question = questionOf(actor);
    world.set(actor, QUESTION, undefined);
    if (actor.get(UNANSWERED)) world.set(actor, UNANSWERED, undefined);
    if (question && offerLine(turn, typed, () => question.answer(turn, typed)) !== typed) return;
    if (!typed.trim()) return turn.reads("room");
    const line = interpret(turn, "typed", typed);
    if (typeof line === "string") runCommand(turn, line);
  });
}

/** Takes the command of a link or a button. It is never a line of a text, an alias or a script. */
export function obeyControl(turn: Turn, command: string): void {
  const { world, actor } = turn;
  world.causedBy({ by: "player", who: actor }, () => {
    const question = actor.get(QUESTION);
    if (question?.links?.includes(command)) {
      world.set(actor, QUESTION, undefined);
      if (offerLine(turn, command, () => question.answer(turn, command)) !== command) return;
    }
    // A question that has a prompt stays open for the next typed line. Any other lapses, as it does for any command.
    world.set(actor, QUESTION, question?.prompt ? { ...question, isSuspended: true } : undefined);
    const line = command.trim() && interpret(turn, "typed", command, true);
    if (line && typeof line === "string") runCommand(turn, line);
  });
}

/** Runs one command, and says whether it succeeded. */
export function runCommand(turn: Turn, given: string): boolean {
  const { world, actor } = turn;
  world.work.spend(WORK_PER_COMMAND);
  // Outside the attempt, so that what an interpreter did stands even if the command is then refused.
  const line = interpret(turn, "command", given);
  if (typeof line === "boolean") return line;
  const before = actor.get(LAST_REFUSAL);
  const succeeded = turn.attempt(prepare(turn, line));
  if (succeeded && actor.get(LAST_REFUSAL) === before) world.set(actor, LAST_REFUSAL, undefined);
  return succeeded;
}

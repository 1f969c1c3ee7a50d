import { commanded, staffActed } from "../actions/events.js";
import type { Outcome, Turn } from "../actions/turn.js";
import { OspecError, spell, united } from "../ospec/ast.js";
import { contextOf, setContext } from "../ospec/context.js";
import type { Refusal } from "../validation/check.js";
import type { Cause } from "../world/cause.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { keeping } from "../world/lists.js";
import { type Binding, bindBest, refusalFor } from "./choosing/bind.js";
import type { Answers } from "./choosing/choose.js";
import { NO_ANSWERS } from "./choosing/choose.js";
import { rememberAntecedents } from "./choosing/pronouns.js";
import { askWhich } from "./choosing/question.js";
import { commandRefusal } from "./command.js";
import { awaitsAnswer } from "./modes.js";
import type { Reading } from "./parsing/parse.js";
import { guessed } from "./repair/missing.js";
import { notUnderstood } from "./repair/not-understood.js";
import { asOneName, isInDoubt, type Meaning, repair } from "./repair/repair.js";
import { understand } from "./repair/understand.js";

/** The last command that `again` could repeat. */
export const LAST_COMMAND = transientField<string>("lastCommand");

/** Parses one command, notes it for `again`, and returns the work of carrying it out. */
export function prepare(turn: Turn, line: string): () => Outcome {
  const parsed = understand(turn.actor, line);
  noteCommand(turn, line, parsed.readings);
  if (parsed.readings.length)
    return () => carryOut(turn, { line, readings: parsed.readings, isAsTyped: true }, NO_ANSWERS);
  return () => {
    const meaning = repair(turn, line, false, runNow);
    return meaning ? follow(turn, meaning) : withLine(notUnderstood(turn.actor, line, parsed), line);
  };
}

const runNow = (turn: Turn, line: string): Outcome => prepare(turn, line)();

function noteCommand(turn: Turn, line: string, readings: readonly Reading[]): void {
  const { world, actor } = turn;
  const context = contextOf(actor);
  const seesFar = actor.isBuilder || context === "" || context.includes("users") || /users/i.test(line);
  turn.reads(seesFar || readings.some((reading) => !reading.command.local) ? "world" : "room");
  const command = readings[0]?.command;
  // What someone was made to do, by a script or by staff, is not theirs to repeat.
  const isOwn = "who" in world.cause && world.cause.who === actor;
  if (isOwn && command && !command.unrepeatable && !command.secret) world.set(actor, LAST_COMMAND, line);
}

/** Lets `oops` mend the line. */
function withLine(refusal: Refusal, line: string): Refusal {
  const slip = refusal.slip?.();
  return slip ? { ...refusal, slip: () => ({ ...slip, line }) } : refusal;
}

/** Runs commands one a turn, until one is refused or asks a question, or `goesOn` says no. */
export function runInTurns(
  turn: Turn,
  commands: readonly string[],
  goesOn?: (done: number) => boolean,
  done = 0,
): void {
  const command = commands[done];
  if (command === undefined || awaitsAnswer(turn.actor) || goesOn?.(done) === false) return;
  if (turn.run(command) && done + 1 < commands.length)
    turn.next((later) => runInTurns(later, commands, goesOn, done + 1));
}

function follow(turn: Turn, meaning: Meaning): Outcome {
  if ("proceed" in meaning) return meaning.proceed();
  if ("commands" in meaning) return runInTurns(turn, meaning.commands);
  noteCommand(turn, meaning.line, meaning.readings);
  if (meaning.isGuess) turn.emit(guessed, { actor: turn.actor, guess: meaning.line });
  return carryOut(turn, meaning, NO_ANSWERS);
}

interface Order {
  readonly line: string;
  readonly readings: readonly Reading[];
  /** The start of a name will do. */
  readonly short?: boolean;
  /** The line may yet be put another way, if these readings make no sense. */
  readonly isAsTyped?: boolean;
}

/** Finds what the arguments name, then performs the command, asks which thing is meant, or tries another reading. */
function carryOut(turn: Turn, { line, readings, short, isAsTyped }: Order, answers: Answers): Outcome {
  const allowed = keeping(readings, ({ command }) => !commandRefusal(turn.actor, command));
  if (!allowed.length) return readings[0] && commandRefusal(turn.actor, readings[0].command);
  const binding = bindBest(turn.actor, allowed, answers, short);
  const { reading, stopped, doubt } = binding;
  if (isAsTyped) {
    const isUnknown = binding.choosers.some((chooser) => chooser.unknown);
    const meaning = isUnknown
      ? repair(turn, line, true, runNow)
      : stopped && asOneName(turn, line, binding, runNow);
    if (meaning) return follow(turn, meaning);
  }
  if (stopped) return stopped.faults.map((fault) => withLine(fault(), line));
  if (doubt) {
    return askWhich(turn, doubt, (later, answer) =>
      carryOut(later, { line, readings: [reading], short }, new Map([...answers, [doubt.key, answer]])),
    );
  }
  // Worked out first, while the world is still as the checks saw it.
  const excuses: Refusal[] = [];
  for (const { faults } of binding.choosers) for (const fault of faults) excuses.push(fault());
  remember(turn.actor, binding);
  const { verb, role, unlogged, secret } = reading.command;
  const isStaff = role !== undefined && role !== "player";
  const cause: Cause = isStaff && turn.cause.by === "player" ? { by: "staff", who: turn.actor } : turn.cause;
  try {
    const outcome = turn.world.causedBy(cause, () => reading.command.perform(turn, binding.values));
    const meaning =
      outcome && isAsTyped && isInDoubt(turn.actor, binding) && repair(turn, line, true, runNow);
    if (meaning) return follow(turn, meaning);
    if (outcome) return [outcome, excuses].flat();
    turn.emit(commanded, { actor: turn.actor, verb, line: secret ? verb : line });
    if (isStaff && !unlogged) turn.emit(staffActed, { actor: turn.actor, line: secret ? verb : line });
    return turn.excuse(excuses);
  } catch (error) {
    if (error instanceof OspecError) return refusalFor(error);
    throw error;
  }
}

/** Both are undone if the command is refused after all. */
function remember(actor: Entity, { choosers }: Binding): void {
  const subject = choosers.find((chooser) => chooser.several) ?? choosers[0];
  if (!subject) return;
  rememberAntecedents(actor, subject.chosen, choosers.find((chooser) => chooser !== subject)?.chosen ?? []);
  if (subject.contexts.length) setContext(actor, spell(united(subject.contexts)));
}

// From a line to its verb: parse it, find what it names, and perform the command, ask which is meant, or refuse.

import { commanded, staffActed } from "../actions/events.js";
import type { Outcome, Turn } from "../actions/turn.js";
import { OspecError, spell, united } from "../ospec/ast.js";
import { contextOf, setContext } from "../ospec/context.js";
import { amended, type Refusal } from "../validation/check.js";
import type { Cause } from "../world/cause.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { keeping } from "../world/lists.js";
import { the } from "../world/names.js";
import { isDoneInRoom } from "./authority.js";
import { type Binding, bindBest, refusalFor } from "./bind.js";
import { NO_ANSWERS } from "./choose.js";
import { commandRefusal } from "./command.js";
import { WORDS } from "./english.js";
import { type LooseReading, parseFor } from "./grammar.js";
import type { Reading } from "./match.js";
import { guessed, supplyMissing } from "./missing.js";
import { awaitsAnswer } from "./modes.js";
import { notUnderstood } from "./not-understood.js";
import { rememberAntecedents } from "./pronouns.js";
import { askWhich } from "./question.js";
import { Sight } from "./sight.js";
import { type Order, understand } from "./understand.js";

/** The last command that `again` could repeat. */
export const LAST_COMMAND = transientField<string>("lastCommand");

/** Parses one command, notes it for `again`, and returns the work of carrying it out. */
export function prepare(turn: Turn, line: string): () => Outcome {
  const { actor } = turn;
  const parsed = parseFor(actor, line);
  const [first] = parsed.readings;
  noteCommand(turn, line, parsed.readings);
  return () => {
    const allowed = keeping(parsed.readings, ({ command }) => !commandRefusal(actor, command));
    if (first && !allowed.length) return commandRefusal(actor, first.command);
    const sight = new Sight(actor);
    const binding = first && bindBest(sight, allowed);
    const meaning = understand(turn, sight, line, parsed, binding);
    if (!meaning) return withLine(notUnderstood(actor, line, parsed), line);
    if ("outcome" in meaning) return meaning.outcome;
    if (meaning.binding === binding) return carryOut(turn, meaning);
    return commandRefusal(actor, meaning.binding.reading.command) ?? follow(turn, meaning);
  };
}

/** Carries out a reading that took liberties with the line. */
function follow(turn: Turn, order: Order): Outcome {
  const { line, binding, isGuess } = order;
  const reading = binding.reading as LooseReading;
  if (!reading.missing?.length) noteCommand(turn, line, [reading]);
  else {
    const fault = (binding.stopped ?? binding.choosers.find(({ unknown }) => unknown))?.faults[0];
    return fault?.() ?? supplyMissing(turn, reading, binding, (now, whole) => prepare(now, whole)());
  }
  if (isGuess) turn.emit(guessed, { actor: turn.actor, guess: line });
  return carryOut(turn, order);
}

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
  return slip ? amended(refusal, { slip: () => ({ ...slip, line }) }) : refusal;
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

/** Performs a command whose names have been looked for, or says why not, or asks which thing is meant. */
function carryOut(turn: Turn, { line, binding, short }: Order, answers = NO_ANSWERS): Outcome {
  const { reading, stopped, doubt } = binding;
  if (stopped) return stopped.faults.map((fault) => withLine(fault(), line));
  if (doubt) {
    return askWhich(turn, doubt, (later, answer) => {
      const all = new Map([...answers, [doubt.key, answer]]);
      return (
        commandRefusal(later.actor, reading.command) ??
        carryOut(
          later,
          { line, short, binding: bindBest(new Sight(later.actor), [reading], short, all) },
          all,
        )
      );
    });
  }
  for (const { from } of binding.choosers)
    if (from) turn.emit(guessed, { actor: turn.actor, guess: `${WORDS.source} ${the(from)}` });
  // Worked out first, while the world is still as the checks saw it.
  const excuses: Refusal[] = [];
  for (const { faults } of binding.choosers) for (const fault of faults) excuses.push(fault());
  remember(turn.actor, binding);
  const { verb, role, unlogged, secret } = reading.command;
  const isStaff = role !== undefined && role !== "player";
  const cause: Cause = isStaff && turn.cause.by === "player" ? { by: "staff", who: turn.actor } : turn.cause;
  try {
    const outcome = turn.world.causedBy(cause, () => reading.command.perform(turn, binding.values));
    if (outcome) return [outcome, excuses].flat();
    const isInRoom = isDoneInRoom(turn.world, reading.command);
    turn.emit(commanded, { actor: turn.actor, isInRoom, verb, line: secret ? verb : line });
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
  if (subject.contexts.length) setContext(actor, spell(united(subject.contexts)), subject.contextName);
}

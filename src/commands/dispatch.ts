import { OspecError, spell, united } from "../ospec/ast.js";
import { contextOf, setContext } from "../ospec/context.js";
import { closest } from "../text/suggest.js";
import type { Refusal } from "../validation/check.js";
import { findExit } from "../validation/passage.js";
import { unknownVerb, wrongForm } from "../validation/phrasing.js";
import { lacksRole, mayUse } from "../validation/roles.js";
import { fullDirection, oppositeOf } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { extensionPoint } from "../world/registry.js";
import { type Binding, bindBest, refusalFor } from "./choosing/bind.js";
import type { Answers } from "./choosing/choose.js";
import { rememberAntecedents } from "./choosing/pronouns.js";
import { askWhich } from "./choosing/question.js";
import { COMMAND_GUARDS, type Command } from "./command.js";
import { openings } from "./complete.js";
import { commanded, staffActed } from "./events.js";
import { hasPage, hasWrittenPage } from "./help/pages.js";
import { grammarOf, type Parsed, type Reading } from "./parsing/parse.js";
import { usageOf } from "./parsing/usage.js";
import { rephrasings } from "./repair/rephrasers.js";
import { type Outcome, QUESTION, type Turn } from "./turn.js";

/** Sees each line that a player types before the parser does. Aliases are one. */
export interface Interpreter {
  readonly name: string;
  interpret(turn: Turn, line: string): Outcome | "ignored";
}

export const INTERPRETERS = extensionPoint<Interpreter>("interpreters", (interpreter) => interpreter.name);

/** The last command that `again` could repeat. */
export const LAST_COMMAND = transientField<string>("lastCommand");

const NO_ANSWERS: Answers = new Map();

/** A line as a player types it: an answer, a script or a command. */
export function obey(turn: Turn, line: string): void {
  const { world, actor } = turn;
  const question = actor.get(QUESTION);
  world.set(actor, QUESTION, undefined);
  if (question && tookLine(turn, () => question.answer(turn, line))) return;
  if (!line.trim()) {
    turn.reads("room");
    return;
  }
  for (const interpreter of world.registry(INTERPRETERS).all()) {
    if (tookLine(turn, () => interpreter.interpret(turn, line))) return;
  }
  turn.run(line);
}

function tookLine(turn: Turn, offer: () => Outcome | "ignored"): boolean {
  let took = true;
  turn.attempt(() => {
    const outcome = offer();
    took = outcome !== "ignored";
    return outcome === "ignored" ? undefined : outcome;
  });
  return took;
}

/** Parses one command, notes it for `again`, and returns the work of carrying it out. */
export function prepare(turn: Turn, line: string): () => Outcome {
  const { world, actor } = turn;
  const parsed = understand(actor, line);
  const readings = parsed.readings.filter(({ command }) => mayUse(actor, command));
  const command = readings[0]?.command;
  const context = contextOf(actor);
  const seesFar = actor.isBuilder || context === "" || context.includes("users");
  turn.reads(seesFar || readings.some((reading) => !reading.command.local) ? "world" : "room");
  if (!command) return () => notUnderstood(actor, parsed);
  if (!command.unrepeatable && !command.secret) world.set(actor, LAST_COMMAND, line);
  return () => carryOut(turn, line, readings, NO_ANSWERS);
}

/** A line that is no command may be the name of an exit, or of a page of help. */
function understand(actor: Entity, line: string): Parsed {
  const grammar = grammarOf(actor.world);
  const parsed = grammar.parse(line);
  const usable = parsed.readings.filter(({ command }) => mayUse(actor, command));
  if (usable.some(({ command }) => !command.yields)) return parsed;
  if (usable.length && !findExit(actor, parsed.rest))
    return hasWrittenPage(actor, parsed.rest) ? grammar.parse(`help ${parsed.rest}`) : parsed;
  const way = parsed.rest.replace(/ (?:-q|quietly)$/i, "");
  const isWay = fullDirection(way.toLowerCase()) ?? oppositeOf(way.toLowerCase()) ?? findExit(actor, way);
  if (isWay) return grammar.parse([...parsed.adverbs, "walk", parsed.rest].join(" "));
  for (const command of rephrasings(actor, line)) return grammar.parse(command);
  const isTopic = !parsed.commands.some((command) => mayUse(actor, command)) && hasPage(actor, parsed.lead);
  return isTopic ? grammar.parse(`help ${parsed.lead}`) : parsed;
}

function notUnderstood(actor: Entity, { commands, lead, fault, readings }: Parsed): Refusal {
  const allowed = commands.filter((command) => mayUse(actor, command));
  const named = allowed.filter(({ verb, aliases }) => verb === lead || aliases?.includes(lead));
  if (allowed.length && !readings.length)
    return wrongForm((named.length ? named : allowed).flatMap(usageOf), fault);
  const barred = readings[0]?.command ?? commands[0];
  if (barred) return { check: "role", ...lacksRole(actor, barred.role ?? "builder") };
  return unknownVerb(
    lead,
    closest(
      lead,
      openings(actor).filter((word) => word.length > 1),
    ),
  );
}

function commandRefusal(actor: Entity, command: Command): Refusal | undefined {
  for (const guard of actor.world.registry(COMMAND_GUARDS).all()) {
    const refused = guard.test(actor, command);
    if (refused) return { check: guard.name, ...refused };
  }
  return undefined;
}

function carryOut(turn: Turn, line: string, readings: readonly Reading[], answers: Answers): Outcome {
  const forbidden = readings.map(({ command }) => commandRefusal(turn.actor, command));
  const allowed = readings.filter((_, index) => !forbidden[index]);
  if (!allowed.length) return forbidden[0];
  const binding = bindBest(turn.actor, allowed, answers);
  const { reading, stopped, doubt } = binding;
  if (stopped) return stopped.faults.map((fault) => fault());
  if (doubt) {
    return askWhich(turn, doubt, (later, answer) =>
      carryOut(later, line, [reading], new Map([...answers, [doubt.key, answer]])),
    );
  }
  // Worked out first, while the world is still as the checks saw it.
  const excuses: Refusal[] = [];
  for (const { faults } of binding.choosers) for (const fault of faults) excuses.push(fault());
  remember(turn.actor, binding);
  try {
    const outcome = reading.command.perform(turn, binding.values);
    if (outcome) return [outcome, excuses].flat();
    const { verb, role, unlogged, secret } = reading.command;
    turn.emit(commanded, { actor: turn.actor, verb });
    if (role && role !== "player" && !unlogged)
      turn.emit(staffActed, { actor: turn.actor, line: secret ? verb : line });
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

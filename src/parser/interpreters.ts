import type { Outcome, Question, Turn } from "../actions/turn.js";
import type { Markup } from "../text/markup.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint, type OptionalHook, type Registry } from "../world/registry.js";

/**
 * Which lines an interpreter is offered. "typed" is each line that a player types, whole, as aliases need it. "command"
 * is each command, whoever runs it, just before it is parsed. "unknown" is a player's command that was not understood.
 * "mode" is every typed line, blank ones too, for as long as the interpreter has a `prompt` for the player.
 */
export type Stage = "mode" | "typed" | "command" | "unknown";

/**
 * An outcome takes the line, "ignored" leaves it, and `instead` gives the line to go on with in its place. At the stage
 * "unknown", a line that `isGuess` is run only if it would work, and the player is shown it.
 */
export type Interpretation = Outcome | "ignored" | { readonly instead: string; readonly isGuess?: boolean };

/** The interpretation of a line as another command, if there is one. */
export const instead = (command: string | undefined, isGuess = false): Interpretation =>
  command === undefined ? "ignored" : { instead: command, isGuess };

/** How a player in a mode is asked for their next line. */
export type ModePrompt = Pick<Question, "prompt" | "writing" | "takesProse">;

/** The one way to take a line from the parser. What it changes stands even if it then leaves the line. */
export interface Interpreter extends OptionalHook {
  readonly name: string;
  /** By default "typed". */
  readonly stage?: Stage;
  /** At the stage "typed", it is also offered the commands of links and buttons, which it must not give another meaning. */
  readonly seesControls?: boolean;
  /** Returns false for a line that it would run without reaching a verb that takes a password. */
  holdsSecret?(actor: Entity, line: string): boolean;
  /**
   * At the stage "mode": the prompt of a player who is in the mode, or else nothing. It only reads. If it follows from
   * saved state, such as an unfinished text, the mode still holds after a new login or a restart.
   */
  prompt?(actor: Entity): ModePrompt | undefined;
  /** At the stage "mode": what a player who logs in while in the mode is told. */
  reminder?(actor: Entity): Markup;
  /** A quick test that only reads. A line that fails it is not offered. */
  concerns?(actor: Entity, line: string): boolean;
  /** At the stage "unknown", `plain` is the line without its courtesies, adverbs and full stop. Otherwise it is the line. */
  interpret(turn: Turn, line: string, plain: string): Interpretation;
}

/** Add an interpreter here to take or reword a line, as aliases do. Its `stage` says which lines it sees. */
export const INTERPRETERS = extensionPoint<Interpreter>("interpreters", (interpreter) => interpreter.name);

export function byStage(registry: Registry<Interpreter>): Record<Stage, Interpreter[]> {
  const at = (wanted: Stage): Interpreter[] =>
    registry.all().filter(({ stage = "typed" }) => stage === wanted);
  return { mode: at("mode"), typed: at("typed"), command: at("command"), unknown: at("unknown") };
}

/** The interpreter that takes all of a player's typed lines for now, if one does. */
export function modeOf(actor: Entity): Interpreter | undefined {
  for (const mode of actor.world.registry(INTERPRETERS).derived(byStage).mode)
    if (mode.prompt?.(actor)) return mode;
  return undefined;
}

/** The line to go on with, or if it was taken, whether that succeeded. */
export function offerLine(turn: Turn, line: string, interpret: () => Interpretation): string | boolean {
  let left: string | undefined;
  const succeeded = turn.attempt(() => {
    const result = interpret();
    if (result === "ignored") left = line;
    else if (result && "instead" in result) left = result.instead;
    else return result;
    return undefined;
  });
  return left ?? succeeded;
}

/** Offers a line to the interpreters of a stage in turn, with the same result as `offerLine`. */
export function interpret(turn: Turn, stage: Stage, typed: string, isControl = false): string | boolean {
  let line = typed;
  for (const interpreter of turn.world.registry(INTERPRETERS).derived(byStage)[stage]) {
    if ((isControl && !interpreter.seesControls) || interpreter.concerns?.(turn.actor, line) === false)
      continue;
    const left = offerLine(turn, line, () => interpreter.interpret(turn, line, line));
    if (typeof left === "boolean") return left;
    line = left;
  }
  return line;
}

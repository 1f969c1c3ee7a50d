import type { Outcome, Turn } from "../actions/turn.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint, type OptionalHook, type Registry } from "../world/registry.js";

/**
 * Which lines an interpreter is offered. "typed" is each line that a player types, whole, as aliases need it. "command"
 * is each command, whoever runs it, just before it is parsed. "unknown" is a player's command that was not understood.
 */
export type Stage = "typed" | "command" | "unknown";

/** An outcome takes the line, "ignored" leaves it, and `instead` gives the line to go on with in its place. */
export type Interpretation = Outcome | "ignored" | { readonly instead: string };

/** The one way to take a line from the parser. What it changes stands even if it then leaves the line. */
export interface Interpreter extends OptionalHook {
  readonly name: string;
  /** By default "typed". */
  readonly stage?: Stage;
  /** At the stage "typed", it is also offered the commands of links and buttons, which it must not give another meaning. */
  readonly seesControls?: boolean;
  /** Returns false for a line that it would run without reaching a verb that takes a password. */
  holdsSecret?(actor: Entity, line: string): boolean;
  /** A quick test that only reads. A line that fails it is not offered. */
  concerns?(actor: Entity, line: string): boolean;
  interpret(turn: Turn, line: string): Interpretation;
}

export const INTERPRETERS = extensionPoint<Interpreter>("interpreters", (interpreter) => interpreter.name);

function byStage(registry: Registry<Interpreter>): Record<Stage, Interpreter[]> {
  const at = (wanted: Stage): Interpreter[] =>
    registry.all().filter(({ stage = "typed" }) => stage === wanted);
  return { typed: at("typed"), command: at("command"), unknown: at("unknown") };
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
    const left = offerLine(turn, line, () => interpreter.interpret(turn, line));
    if (typeof left === "boolean") return left;
    line = left;
  }
  return line;
}

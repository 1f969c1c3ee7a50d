// Runs a script's lines in order.
import { areaOf, plain, TooLarge } from "../../../sdk.js";
import { charge, withBudget } from "./budget.js";
import { applyOperator, isTrue } from "./language/expression.js";
import { type Line, type Program, programOf } from "./language/program.js";
import { ScriptError } from "./language/words.js";
import { report, trace } from "./reporting.js";
import type { Run } from "./run.js";
import { runStatement, type Step } from "./statements.js";
import { wait } from "./waits.js";

const WORK_PER_LINE = 60;
/** As in tbaMUD, a loop pauses after every 30 rounds, and a script ends after 100 in all. */
const ROUNDS_BETWEEN_PAUSES = 30;
const MAX_ROUNDS = 100;

function holds(run: Run, line: Line): boolean {
  run.line = line.number;
  const result = isTrue(run.evaluate(line.rest));
  trace(run, `${line.text} -> ${result ? "yes" : "no"}`);
  return result;
}

/** Goes to the `elseif` or `else` that takes over from a false `if`, or to its `end`. */
function skipToBranch(run: Run, program: Program): void {
  const { frame } = run;
  const end = program.endAfter(frame.at);
  for (frame.at++; frame.at < end; frame.at++) {
    const line = program.lines[frame.at] as Line;
    if (line.keyword === "if") frame.at = program.endAfter(frame.at);
    else if (line.keyword === "else" || (line.keyword === "elseif" && holds(run, line))) {
      frame.depth++;
      return;
    }
  }
}

function skipToCase(run: Run, program: Program, value: string): void {
  const { frame } = run;
  const done = program.doneAfter(frame.at);
  for (frame.at++; frame.at < done; frame.at++) {
    const { keyword, rest } = program.lines[frame.at] as Line;
    if (keyword === "while" || keyword === "switch") frame.at = program.doneAfter(frame.at);
    else if (keyword === "default" || (keyword === "case" && isTrue(applyOperator("==", value, rest))))
      return;
  }
}

function repeat(run: Run, program: Program): Step {
  const { frame } = run;
  const start = program.loopClosedBy(frame.at);
  if (start === undefined || !holds(run, program.lines[start] as Line)) return undefined;
  const rounds = ((frame.rounds[start] ?? 0) + 1) % ROUNDS_BETWEEN_PAUSES;
  frame.at = start;
  frame.rounds = { ...frame.rounds, [start]: rounds };
  frame.loops++;
  if (!rounds) return wait(run, "1");
  if (frame.loops >= MAX_ROUNDS) throw new ScriptError(`It has looped ${MAX_ROUNDS} times.`);
  return undefined;
}

/** Leaves `frame.at` on the last line that it has dealt with. */
function step(run: Run, program: Program, line: Line): Step {
  const { frame } = run;
  switch (line.keyword) {
    case undefined:
      return runStatement(run, line.text);
    case "if":
      if (holds(run, line)) frame.depth++;
      else skipToBranch(run, program);
      break;
    case "elseif":
    case "else":
    case "end":
      if (frame.depth === 1) return run.warn(`This "${line.keyword}" has no "if".`);
      if (line.keyword !== "end") frame.at = program.endAfter(frame.at);
      frame.depth--;
      break;
    case "while":
      if (!holds(run, line)) frame.at = program.doneAfter(frame.at);
      break;
    case "switch": {
      const value = run.evaluate(line.rest);
      trace(run, `${line.text} -> ${value}`);
      skipToCase(run, program, value);
      break;
    }
    case "break":
      frame.at = program.doneAfter(frame.at);
      break;
    case "done":
      return repeat(run, program);
  }
  return undefined;
}

/** A line that would go beyond what the script's area may do is undone, and stops the script. */
function judgedStep(run: Run, program: Program, line: Line): Step {
  let outcome: Step;
  const refused = run.ctx.onBehalfOf(run.owner, () => {
    outcome = step(run, program, line);
  });
  if (refused) throw new ScriptError(plain(refused.message));
  return outcome;
}

function runLines(run: Run): void {
  const { frame, owner } = run;
  const program = programOf(frame.trigger.script);
  for (; frame.at < program.lines.length && !owner.destroyed; frame.at++) {
    const line = program.lines[frame.at] as Line;
    if (line.keyword === "*") continue;
    run.line = line.number;
    charge(run, WORK_PER_LINE + line.text.length);
    if ((run.world.bounds ? judgedStep : step)(run, program, line) === "stop") return;
  }
}

/** Runs until the script ends, waits or fails, and gives what it returned. What it did before a failure stands. */
export function drive(run: Run): number {
  if (!run.reaches(run.owner)) return run.result;
  run.ctx.as(run.owner).reads("world");
  withBudget(run, () => {
    try {
      run.world.causedBy({ by: "area", area: areaOf(run.owner.blueprint.path) }, () => runLines(run));
    } catch (error) {
      if (error instanceof ScriptError) return report(run, error.message, true);
      // The engine undoes the whole turn, and has no way to know which script it was in.
      if (error instanceof TooLarge) report(run, error.message, true);
      throw error;
    }
  });
  return run.result;
}

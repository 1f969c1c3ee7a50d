import type { Command } from "commander";
import { tally } from "../text/grammar.js";

interface CheckOptions {
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly quiet?: boolean;
  readonly modules: boolean;
}

async function check(dir: string, { json, strict, quiet, modules }: CheckOptions): Promise<void> {
  const { formatProblem, isError } = await import("../areas/problems.js");
  const { checkAreas } = await import("../host/read-areas.js");
  const { counts, problems } = await checkAreas(dir, modules);
  const errors = problems.filter(isError);
  const shown = quiet ? errors : problems;
  if ((strict ? problems : errors).length) process.exitCode = 1;
  if (json) {
    const listed = shown.map(({ severity, file, line, column, message }) => ({
      severity,
      file,
      line,
      column,
      message,
    }));
    process.stdout.write(`${JSON.stringify({ ...counts, problems: listed }, undefined, 2)}\n`);
    return;
  }
  const { areas, rooms, exits, things } = counts;
  const size = [tally(areas, "area"), tally(rooms, "room"), tally(exits, "exit"), tally(things, "thing")];
  const faults = [tally(errors.length, "error"), tally(problems.length - errors.length, "warning")];
  const summary = `${size.join(", ")}: ${problems.length ? faults.join(", ") : "no problems"}.`;
  process.stdout.write(`${[...shown.map(formatProblem), summary].join("\n\n")}\n`);
}

export function registerCheck(program: Command): void {
  program
    .command("check")
    .description("check area files, and exit 1 on an error")
    .argument("[dir]", "the folder that holds the areas", ".")
    .option("--json", "print the counts and the problems as JSON")
    .option("--strict", "exit 1 on a warning too")
    .option("-q, --quiet", "list errors only")
    .option("--no-modules", "do not run the world's modules; their keys are then only warned of")
    .action(check);
}

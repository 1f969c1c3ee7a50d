import type { Command } from "commander";
import { excerpt, tally } from "../text/grammar.js";
import { clean } from "../text/markup.js";
import { UserError } from "../user-error.js";

interface CheckOptions {
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly quiet?: boolean;
  readonly modules: boolean;
  readonly fix?: boolean;
  readonly encoding?: string;
}

async function convert(dir: string, { fix, encoding }: CheckOptions): Promise<void> {
  if (!fix || encoding === undefined)
    throw new UserError("--fix and --encoding go together, as in --fix --encoding windows-1252.");
  const { convertToUtf8 } = await import("./to-utf8.js");
  // On stderr, so that --json still prints JSON alone.
  for (const { file, original, sample } of convertToUtf8(dir, encoding)) {
    const shown = sample ? ` It now reads: ${excerpt(sample, 70)}` : "";
    console.error(clean(`Rewrote ${file} as UTF-8, and kept the original as ${original}.${shown}`));
  }
}

async function check(dir: string, options: CheckOptions): Promise<void> {
  const { json, strict, quiet, modules, fix, encoding } = options;
  if (fix || encoding !== undefined) await convert(dir, options);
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
    .option("--fix", "first rewrite as UTF-8 the files that are not, and keep each original")
    .option("--encoding <name>", "the encoding of the files to fix, such as windows-1252")
    .option("--no-modules", "do not run the world's modules; their keys are then only warned of")
    .action(check);
}

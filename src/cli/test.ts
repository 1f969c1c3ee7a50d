import type { Command } from "commander";
import type { TestOptions } from "../host/transcripts/test-file.js";
import { tally } from "../text/grammar.js";
import { UserError } from "../user-error.js";

async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const [{ default: chalk }, { testTranscripts, transcriptFiles }] = await Promise.all([
    import("chalk"),
    import("../host/transcripts/test-file.js"),
  ]);
  const coloured = (report: string): string =>
    report.replace(/^- .*/gm, (line) => chalk.red(line)).replace(/^\+ .*/gm, (line) => chalk.green(line));
  const total = { transcripts: 0, steps: 0, differences: 0, failed: 0 };
  for (const file of paths.flatMap((path) => transcriptFiles(path))) {
    const { passed, transcripts, steps, differences, report } = await testTranscripts(file, options);
    if (report) console.log(`${coloured(report)}\n`);
    if (transcripts || !passed)
      console.log(`${passed ? (differences ? "updated" : "ok") : "FAILED"} ${file}`);
    total.transcripts += transcripts;
    total.steps += steps;
    total.differences += differences;
    if (!passed) total.failed++;
  }
  if (!total.transcripts && !total.failed) throw new UserError("There are no transcripts there.");
  const played = `${tally(total.transcripts, "transcript")}, ${tally(total.steps, "step")}`;
  if (!total.failed)
    console.log(`${played}: ${total.differences ? `${total.differences} updated` : "passed"}.`);
  else {
    const hint =
      total.differences && !options.update ? " If the + lines are right, run again with --update." : "";
    console.log(`${played}: ${tally(total.failed, "file")} failed.${hint}`);
    process.exitCode = 1;
  }
}

export function registerTest(program: Command): void {
  program
    .command("test")
    .description("play transcripts and show what differs")
    .argument("<files...>", "transcripts, Markdown pages that hold some, or folders of them")
    .option("--areas <dir>", "the world for transcripts that name none")
    .option("-u, --update", "rewrite what differs")
    .action(test);
}

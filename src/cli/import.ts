import type { Command } from "commander";
import type { Progress } from "../importers/index.js";
import { tally } from "../text/grammar.js";
import { clean } from "../text/markup.js";
import { UserError } from "../user-error.js";

interface ImportOptions {
  readonly force?: boolean;
  readonly quiet?: boolean;
  readonly keepGoing?: boolean;
  readonly encoding?: string;
}

const WIPE_LINE = "\r\x1b[K";

const showProgress: Progress = (stage, done, total, file) => {
  const line = `${stage} ${done + 1} of ${total}: ${clean(file)}`;
  process.stderr.write(WIPE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
};

async function runImport(
  source: string,
  out: string,
  { force = false, quiet, keepGoing, encoding }: ImportOptions,
): Promise<void> {
  const { importWorld } = await import("../importers/index.js");
  const { checkOutput, writeAll } = await import("../importers/output.js");
  const { planImport } = await import("../importers/changed.js");
  const { rulesetIn } = await import("../importers/ruleset.js");
  const { findSources } = await import("../importers/sources.js");
  const { listAreaFiles } = await import("../areas/files.js");
  const { formatProblem } = await import("../areas/problems.js");
  checkOutput(out, force);
  const progress = process.stderr.isTTY ? showProgress : undefined;
  let imported: ReturnType<typeof importWorld>;
  try {
    imported = importWorld(findSources(source, encoding), progress, { keepGoing, ruleset: rulesetIn(out) });
  } finally {
    if (progress) process.stderr.write(WIPE_LINE);
  }
  const { files, summary, problems, skipped = [] } = imported;
  if (!files) {
    console.error(`${problems.map(formatProblem).join("\n\n")}\n`);
    const advice = keepGoing ? "" : " Add --keep-going to import what can be read.";
    throw new UserError(`${tally(problems.length, "error")} in ${source}. Nothing was written.${advice}`);
  }
  const { writes, kept } = planImport(out, files);
  writeAll(out, writes);
  for (const problem of quiet ? skipped : problems)
    console.error(formatProblem({ ...problem, source: undefined }));
  const others = listAreaFiles(out).filter((file) => !files.has(file)).length;
  console.log(summary);
  const { findLib, playerFilesIn } = await import("../importers/players/read/lib.js");
  const lib = findLib(source);
  if (lib)
    console.log(
      `The source also has ${tally(playerFilesIn(lib).length, "player")}. Bring them with: ospec-mud import-players ${lib} --areas ${out} --data DIR`,
    );
  if (skipped.length)
    console.log(`Passed over ${tally(skipped.length, "part")} that could not be read, as listed above.`);
  if (others) console.log(`${out} also holds ${tally(others, "other area file")}, left as before.`);
  for (const { file, fresh } of kept)
    console.log(
      `Left ${file} alone, as it is not as an import wrote it.${fresh ? ` The new version is ${fresh}.` : ""}`,
    );
  if (kept.length)
    console.log(
      `To take a new version, delete the file and import again. "ospec-mud check" shows whether the files still fit together.`,
    );
  const written = [...files.keys()].filter((file) => writes.has(file)).length;
  console.log(`Wrote ${tally(written, "file")} in ${out}, with ${tally(problems.length, "warning")}.`);
  console.log("An imported world keeps its licence, and most of this family forbid commercial use.");
}

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("turn a CircleMUD, tbaMUD, ROM or Merc world into area files")
    .argument("<source>", "a world's folder, or one area file")
    .argument("<out>", "the folder to write the areas in")
    .option(
      "-f, --force",
      "write in a folder that is not empty, over the files that are as an import left them",
    )
    .option("-k, --keep-going", "pass over what cannot be read, and list it")
    .option("--encoding <name>", "the encoding of the files, such as koi8-r")
    .option("-q, --quiet", "count the warnings without listing them")
    .action((source: string, out: string, options: ImportOptions) =>
      runImport(source, out, options).catch((error: NodeJS.ErrnoException) => {
        // A full disk or a file that may not be read is the operator's to mend.
        throw error.syscall ? new UserError(`The import stopped: ${error.message}.`) : error;
      }),
    );
}

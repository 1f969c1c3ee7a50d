import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packageFile } from "../package-files.js";
import { UserError } from "../user-error.js";
import { registerCheck } from "./check.js";
import { registerImport } from "./import.js";
import { registerInit } from "./init.js";
import { registerMap } from "./map.js";
import { registerAccounts } from "./operator/accounts.js";
import { registerBackups } from "./operator/backups.js";
import { registerPlay } from "./play.js";
import { registerRecord } from "./record.js";
import { registerRuleset } from "./ruleset.js";
import { registerSchema } from "./schema.js";
import { registerServe } from "./serve.js";
import { registerTest } from "./test.js";

const SUBCOMMANDS = [
  registerPlay,
  registerServe,
  registerCheck,
  registerInit,
  registerMap,
  registerSchema,
  registerRuleset,
  registerTest,
  registerRecord,
  registerImport,
  registerAccounts,
  registerBackups,
];

export async function main(argv: readonly string[]): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const program = new Command("ospec-mud").description(description).version(version);
  for (const register of SUBCOMMANDS) register(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`ospec-mud: ${error.message}`);
    process.exitCode = 1;
  }
}

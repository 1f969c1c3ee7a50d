import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packageFile } from "../package-files.js";
import { UserError } from "../user-error.js";
import { registerCheck } from "./check.js";
import { registerImport } from "./import.js";
import { registerImportPlayers } from "./import-players.js";
import { registerInit } from "./init.js";
import { registerMap } from "./map.js";
import { registerMessages } from "./messages.js";
import { ONLY_ASK_MODULES, withoutModuleNoise } from "./module-noise.js";
import { registerAccounts } from "./operator/accounts.js";
import { registerBackups } from "./operator/backups.js";
import { registerPlay } from "./play.js";
import { registerQuery } from "./query.js";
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
  registerQuery,
  registerSchema,
  registerRuleset,
  registerMessages,
  registerTest,
  registerRecord,
  registerImport,
  registerImportPlayers,
  registerAccounts,
  registerBackups,
];

/** The program with all its subcommands, before it has read any arguments. */
export function programOf(): Command {
  const { version, description } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const program = new Command("ospec-mud").description(description).version(version);
  for (const register of SUBCOMMANDS) register(program);
  return program;
}

async function run(argv: readonly string[]): Promise<void> {
  try {
    await programOf().parseAsync(argv);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`ospec-mud: ${error.message}`);
    process.exitCode = 1;
  }
}

export function main(argv: readonly string[]): Promise<void> {
  return ONLY_ASK_MODULES.includes(argv[2] ?? "") ? withoutModuleNoise(() => run(argv)) : run(argv);
}

import { constants, copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { packageFile } from "../package-files.js";
import { UserError } from "../user-error.js";

function addRuleset(dir: string): void {
  const file = join(dir, "ruleset.yaml");
  try {
    copyFileSync(packageFile("areas/ruleset.yaml"), file, constants.COPYFILE_EXCL);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(
      code === "EEXIST" ? `${file} is there already.` : `${file} cannot be written (${code}).`,
    );
  }
  process.stdout.write(`Wrote ${file}. It turns on money, slots, vitals, fights, magic and the clock.\n`);
}

export function registerRuleset(program: Command): void {
  program
    .command("ruleset")
    .description("copy the shipped ruleset into a world, which makes it an adventure game")
    .argument("[dir]", "the folder that holds the areas", ".")
    .action(addRuleset);
}

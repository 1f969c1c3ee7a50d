import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { UserError } from "../user-error.js";

/** Refuses a place that the import may not write to, before any time is spent on it. */
export function checkOutput(out: string, force: boolean): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory())
    throw new UserError(`${out} is a file. Name a folder to write the areas in.`);
  if (!force && readdirSync(out).some((name) => !name.startsWith(".")))
    throw new UserError(`${out} is not empty. Name another folder, or add --force to write in it.`);
}

/** Writes every file or none: they are moved into place only once all are on disk. */
export function writeAll(out: string, files: ReadonlyMap<string, string>): void {
  for (const name of files.keys()) {
    if (statSync(join(out, name), { throwIfNoEntry: false })?.isDirectory())
      throw new UserError(`${join(out, name)} is a folder, so it cannot be overwritten.`);
  }
  const made = mkdirSync(out, { recursive: true });
  let staging: string | undefined;
  try {
    // The loader passes over names that start with a dot, should this process be killed.
    staging = mkdtempSync(join(out, ".import-"));
    for (const [name, text] of files) writeFileSync(join(staging, name), text);
    for (const name of files.keys()) renameSync(join(staging, name), join(out, name));
  } catch (error) {
    if (made) rmSync(made, { recursive: true, force: true });
    throw error;
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
  }
}

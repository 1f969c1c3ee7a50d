// A database is made as FILE.part. Its maker holds a lock beside it, which tells it from one that a crash left.
import { closeSync, existsSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../user-error.js";
import { flushFile, flushFolder } from "../whole-file.js";
import { codeOf, openDatabase, using } from "./sqlite.js";

const PART = /^(.*\.db\.part)(?:-(?:journal|wal|shm|lock))?$/;
const LOCK = /^(.*\.part)-lock$/;

/** Removes a part and runs `work`, under its lock. False if another process is making it. */
function takeOver(part: string, work: () => void): boolean {
  const lock = `${part}-lock`;
  const tidy = (): void => {
    for (const suffix of ["", "-journal", "-wal", "-shm"]) rmSync(part + suffix, { force: true });
  };
  // Made here, since SQLite would not say why it cannot be.
  closeSync(openSync(lock, "a", 0o600));
  let isOurs = true;
  try {
    using(openDatabase(lock, "rw", 0), (database) => {
      try {
        database.exec("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE");
      } catch (error) {
        isOurs = !codeOf(error).startsWith("SQLITE_BUSY");
        if (isOurs) throw error;
        return;
      }
      tidy();
      try {
        work();
      } finally {
        tidy();
      }
    });
  } finally {
    if (isOurs) rmSync(lock, { force: true });
  }
  return isOurs;
}

/** Has `fill` make a file under another name, so that `file` is never seen half made, even after a power cut. */
export function makeWhole(file: string, fill: (draft: string) => void): void {
  const draft = `${file}.part`;
  const isMade = takeOver(draft, () => {
    closeSync(openSync(draft, "wx", 0o600));
    fill(draft);
    flushFile(draft);
    renameSync(draft, file);
    flushFolder(dirname(file));
  });
  if (!isMade) throw new UserError(`Another process is writing ${file}.`);
}

/** Removes the parts that no one is making. In a folder `isShared` with others' files, only those with a lock file. */
export function sweepParts(folder: string, isShared = false): void {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const parts = names.flatMap((name) => (LOCK.exec(name) ?? (isShared ? null : PART.exec(name)))?.[1] ?? []);
  for (const part of new Set(parts)) takeOver(join(folder, part), () => {});
}

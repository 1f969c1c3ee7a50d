import { existsSync, statSync } from "node:fs";
import { UserError } from "../user-error.js";
import { backUp } from "./backups.js";
import { worldFile } from "./data-folder.js";
import {
  checkHeader,
  checkLogLength,
  checkPages,
  createEmpty,
  damaged,
  MIGRATIONS,
  migrate,
} from "./format.js";
import { readWorld, type Saved } from "./reader.js";
import { attached, codeOf, type Database, openDatabase, tracelessMode, using } from "./sqlite.js";

const NOT_DAMAGE = /^(?:E[A-Z]+$|SQLITE_(?:BUSY|CANTOPEN|FULL|IOERR|NOMEM|PERM|READONLY))/;

/** Reads a file without changing it, and words any fault for the operator. With `isAlone`, no other process has it. */
export function inspect<T>(file: string, read: (database: Database) => T, isAlone = false): T {
  try {
    return attached(file, isAlone ? tracelessMode(file) : "ro", read);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { message } = error as Error;
    throw NOT_DAMAGE.test(codeOf(error))
      ? new UserError(`${file} cannot be read: ${message}.`)
      : damaged(file, message);
  }
}

/** Returns the version of a file that is sound and not too new. */
export function checkFile(file: string, known = MIGRATIONS.length, isAlone = false): number {
  orUserError(`${file} cannot be read`, () => {
    checkHeader(file, known);
    if (isAlone) checkLogLength(file);
  });
  return inspect(file, (database) => checkPages(database, file, known), isAlone);
}

export function orUserError<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${what}: ${(error as Error).message}.`);
  }
}

/** Throws if the folder holds a world that would be refused. */
export function checkFolder(data: string): void {
  if (existsSync(worldFile(data))) checkFile(worldFile(data), MIGRATIONS.length, true);
}

/** Reads the world in a folder that this process has locked, first making or migrating its file if need be. */
export function loadWorld(data: string, report: (news: string) => void, migrations = MIGRATIONS): Saved {
  const file = worldFile(data);
  if (!existsSync(file)) {
    if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size)
      throw damaged(file, "it is missing, though its log is there");
    orUserError(`${file} cannot be made`, () => createEmpty(file, migrations));
  }
  const version = checkFile(file, migrations.length, true);
  if (version < migrations.length) {
    orUserError(`${file} could not be brought up to date, and is as it was`, () => {
      const backup = backUp(data, "before-migration");
      using(openDatabase(file, "rw"), (database) => migrate(database, version, migrations));
      report(
        `The saved format went from version ${version} to ${migrations.length}. The old one is in ${backup}.`,
      );
    });
  }
  return inspect(file, (database) => readWorld(database, file), true);
}

import { copyFileSync, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { orUserError, UserError } from "../user-error.js";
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
import { finishRestore, isRestoring } from "./restoring.js";
import { attached, codeOf, type Database, openDatabase, tracelessMode, using } from "./sqlite.js";

const MAPPED_BYTES = 128 * 2 ** 20;
const NOT_DAMAGE = /^(?:E[A-Z]+$|SQLITE_(?:BUSY|CANTOPEN|FULL|IOERR|NOMEM|PERM|READONLY))/;

/** Reads a file without changing it, and words any fault for the operator. With `isAlone`, no other process has it. */
export function inspect<T>(file: string, read: (database: Database) => T, isAlone = false): T {
  try {
    return attached(file, isAlone ? tracelessMode(file) : "ro", (database) => {
      // Spares a system call for each small page. Not if another process could shorten the file under the map.
      if (isAlone) database.exec(`PRAGMA saved.mmap_size = ${MAPPED_BYTES}`);
      return read(database);
    });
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

/**
 * Gives `read` the file, or else a copy of it: SQLite reads a world only where it can make an index of the log
 * or finds one, which rules out a stopped server's folder on a read-only or full disk.
 */
export function withReadable<T>(file: string, read: (file: string) => T): T {
  checkHeader(file);
  let isReadable = true;
  try {
    attached(file, "ro", (database) => database.exec("PRAGMA saved.schema_version"));
  } catch (error) {
    isReadable = !/^SQLITE_(?:CANTOPEN|READONLY|IOERR|FULL)/.test(codeOf(error));
  }
  if (isReadable) return read(file);
  const stamp = (): string =>
    ["", "-wal"].map((suffix) => statSync(file + suffix, { throwIfNoEntry: false })?.mtimeMs).join();
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-"));
  try {
    const copy = worldFile(folder);
    const before = stamp();
    for (const suffix of ["", "-wal"])
      if (existsSync(file + suffix)) copyFileSync(file + suffix, copy + suffix);
    if (stamp() !== before) throw new UserError(`${file} changed while it was being read. Try again.`);
    return read(copy);
  } catch (error) {
    throw error instanceof UserError ? new UserError(error.message.replace(worldFile(folder), file)) : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The folder must be locked. */
export function resumeRestore(data: string, report: (news: string) => void): void {
  if (!isRestoring(data)) return;
  orUserError(`A restore into ${data} was cut short, and cannot be finished`, () => finishRestore(data));
  report("A restore was cut short, and has been finished.");
}

/** Throws if the folder holds a world that would be refused. */
export function checkFolder(data: string): void {
  if (existsSync(worldFile(data))) checkFile(worldFile(data), MIGRATIONS.length, true);
}

/** Reads the world in a folder that this process has locked, first making or migrating its file if need be. */
export function loadWorld(data: string, report: (news: string) => void, migrations = MIGRATIONS): Saved {
  resumeRestore(data, report);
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

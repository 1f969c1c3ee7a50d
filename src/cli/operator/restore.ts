import { copyFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { type AreaFolder, readAreaCopies } from "../../store/area-copies.js";
import { newBackupFile, putAreaFiles } from "../../store/backups.js";
import { worldFile } from "../../store/data-folder.js";
import { createEmpty, damaged, FORMAT_VERSION } from "../../store/format.js";
import { checkFile, inspect } from "../../store/load.js";
import { UNMARK } from "../../store/lone-copy.js";
import { makeWhole } from "../../store/parts.js";
import { readWorld } from "../../store/reader.js";
import { finishRestore, noteRestore } from "../../store/restoring.js";
import { openDatabase, using } from "../../store/sqlite.js";
import { FileDraft } from "../../whole-file.js";

/** The world that a restore is about to put in place. Unless the restore is noted, a start sweeps it up. */
const INCOMING = "restored.db.part";

/** Checks a backup from end to end, and returns the area files in it. */
export function readBackup(file: string): Map<string, Buffer> {
  const isCurrent = checkFile(file) === FORMAT_VERSION;
  return inspect(file, (database) => {
    if (isCurrent) readWorld(database, file);
    const files = readAreaCopies(database);
    const isInside = (name: string): boolean => resolve("areas", name).startsWith(resolve("areas") + sep);
    if (![...files.keys()].every(isInside)) throw damaged(file, "it names a file outside its areas folder");
    return files;
  });
}

/** Keeps all that a restore will replace, byte for byte if it is damaged. Returns the files that it is kept in. */
export function setAside(data: string, areas: AreaFolder | undefined): string[] {
  const file = worldFile(data);
  const kept = newBackupFile(data, "before-restore");
  if (!existsSync(file) && !areas?.names.length) return [];
  const keepAreasAlone = (as: string): string[] => {
    if (!areas?.names.length) return [];
    createEmpty(as);
    putAreaFiles(as, areas);
    return [as];
  };
  if (!existsSync(file)) return keepAreasAlone(kept);
  // The log goes first, so that the copy is never listed as a backup without it.
  try {
    if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${kept}-wal`);
    makeWhole(kept, (draft) => copyFileSync(file, draft));
  } catch (error) {
    rmSync(`${kept}-wal`, { force: true });
    throw error;
  }
  try {
    using(openDatabase(kept, "rw"), (database) => database.exec("PRAGMA journal_mode = DELETE"));
    if (areas) putAreaFiles(kept, areas);
    checkFile(kept);
    return [kept];
  } catch {
    return [kept, ...keepAreasAlone(kept.replace(/\.db$/, "-areas.db"))];
  }
}

const holds = (file: string, bytes: Buffer): boolean =>
  statSync(file, { throwIfNoEntry: false })?.size === bytes.length && readFileSync(file).equals(bytes);

/**
 * Puts a backup in place of the world. With `areas`, `files` are written in that folder, and those that it names are
 * removed. All is written beside its place first, so a full disk replaces nothing.
 * The data folder must be locked, and its world open nowhere.
 */
export function putBack(
  data: string,
  backup: string,
  files: ReadonlyMap<string, Buffer>,
  areas: AreaFolder | undefined,
): void {
  const drafts: FileDraft[] = [];
  try {
    makeWhole(join(data, INCOMING), (draft) => {
      writeFileSync(draft, readFileSync(backup));
      if (existsSync(`${backup}-wal`)) copyFileSync(`${backup}-wal`, `${draft}-wal`);
      using(openDatabase(draft, "rw"), (database) => database.exec(`${UNMARK}; PRAGMA journal_mode = WAL`));
    });
    const pathOf = (name: string): string => resolve(areas?.dir ?? "", name);
    for (const [name, bytes] of areas ? files : [])
      if (!holds(pathOf(name), bytes)) drafts.push(new FileDraft(pathOf(name), bytes));
    const removals = areas?.names.map((name) => ({ path: pathOf(name) })) ?? [];
    noteRestore(data, INCOMING, [...removals, ...drafts.map(({ paths }) => paths)]);
  } catch (error) {
    for (const draft of drafts) draft.discard();
    rmSync(join(data, INCOMING), { force: true });
    throw error;
  }
  finishRestore(data);
}

/** Writes `files` in the areas folder and removes those that it names. A full disk replaces nothing. */
export function putBackAreas(files: ReadonlyMap<string, Buffer>, { dir, names }: AreaFolder): void {
  const drafts: FileDraft[] = [];
  try {
    for (const [name, bytes] of files)
      if (!holds(resolve(dir, name), bytes)) drafts.push(new FileDraft(resolve(dir, name), bytes));
    for (const draft of drafts) draft.swapIn();
    for (const name of names) rmSync(resolve(dir, name), { force: true });
  } finally {
    for (const draft of drafts) draft.discard();
  }
}

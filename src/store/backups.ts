import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type AreaFolder, copyAreaFiles } from "./area-copies.js";
import { backupsFolder, worldFile } from "./data-folder.js";
import { makeWhole } from "./parts.js";
import { attached, inTransaction, openDatabase, quoted, using } from "./sqlite.js";

export type Occasion = "manual" | "before-migration" | "before-rooms-removed" | "before-restore";

const NAME = /^\d{4}-\d\d-\d\dT[\d-]+Z-([a-z-]+)\.db$/;
/** Older backups of this one kind are deleted, as builders may cause any number. */
const PRUNED: Occasion = "before-rooms-removed";
const KEPT = 20;

/** Oldest first. */
export function listBackups(data: string): string[] {
  const folder = backupsFolder(data);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => NAME.test(name)) : [];
  return names.sort().map((name) => join(folder, name));
}

export const backupName = (occasion: Occasion): string =>
  `${new Date().toISOString().replace(/[:.]/g, "-")}-${occasion}.db`;

export function newBackupFile(data: string, occasion: Occasion): string {
  mkdirSync(backupsFolder(data), { recursive: true, mode: 0o700 });
  return join(backupsFolder(data), backupName(occasion));
}

/**
 * Copies the world as of one commit, even while a server writes to it. With `areas`, the copy holds
 * those files as they are now; without, as they were when the world last took its definitions from them.
 */
export function copyWorld(world: string, file: string, areas?: AreaFolder): void {
  makeWhole(file, (draft) => {
    using(openDatabase(world, "ro"), (database) => database.exec(`VACUUM INTO ${quoted(draft)}`));
    if (areas) putAreaFiles(draft, areas);
  });
}

export function putAreaFiles(file: string, areas: AreaFolder): void {
  attached(file, "rw", (database) => inTransaction(database, () => copyAreaFiles(database, areas)));
}

/** Makes a backup in the data folder, and returns its path. */
export function backUp(data: string, occasion: Occasion): string {
  const file = newBackupFile(data, occasion);
  copyWorld(worldFile(data), file);
  const automatic = listBackups(data).filter((name) => name.endsWith(`-${PRUNED}.db`));
  for (const old of automatic.slice(0, -KEPT)) rmSync(old, { force: true });
  return file;
}

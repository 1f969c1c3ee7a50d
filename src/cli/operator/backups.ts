import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { isAreaFile } from "../../areas/files.js";
import { isRemovable, listWorldFiles, type WorldFiles } from "../../host/saving/world-files.js";
import { type AreaFolder, holdsWholeFolder } from "../../store/area-copies.js";
import { backupName, copyWorld, listBackups, newBackupFile } from "../../store/backups.js";
import { isShipped, lockFolder, worldFile } from "../../store/data-folder.js";
import { checkFile, inspect, resumeRestore, withReadable } from "../../store/load.js";
import { sweepParts } from "../../store/parts.js";
import { isRestoring } from "../../store/restoring.js";
import { codeOf, firstValue } from "../../store/sqlite.js";
import { clean } from "../../text/markup.js";
import { orUserError, UserError } from "../../user-error.js";
import { dataFolder, type PlaceFlags, withPlaceFlags } from "../settings/flags.js";
import { giveOrder, requireWorld } from "./give-order.js";
import { putBack, putBackAreas, readBackup, setAside } from "./restore.js";

function destination(to: string): string {
  const isFolder = /[\\/]$/.test(to) || statSync(to, { throwIfNoEntry: false })?.isDirectory();
  const file = resolve(isFolder ? join(to, backupName("manual")) : to);
  if (existsSync(file)) throw new UserError(`${file} already exists, and a backup replaces nothing.`);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

/** The server could not use the files and folders that root would make. */
function refuseRoot(data: string): void {
  const owner = statSync(worldFile(data), { throwIfNoEntry: false })?.uid;
  if (owner && process.getuid?.() === 0)
    throw new UserError(
      `The world in ${data} belongs to another user, whom root's files would lock out. Run this with sudo -u '#${owner}'.`,
    );
}

const MAX_LISTED = 20;

/** The areas folder that goes with a world, unless it has no areas. */
function filesOf(world: string, flags: PlaceFlags): WorldFiles | undefined {
  const dir =
    flags.areas ??
    inspect(world, (database) => firstValue(database, "SELECT value FROM meta WHERE key = 'areas'"));
  const found = typeof dir === "string" ? listWorldFiles(dir) : undefined;
  if (found?.names.some(isAreaFile)) return found;
  if (dir)
    console.error(`There are no area files in ${dir}, so the backup has them as the world last loaded them.`);
  return undefined;
}

function inDataFolder(data: string): string {
  refuseRoot(data);
  try {
    const file = newBackupFile(data, "manual");
    accessSync(dirname(file), constants.W_OK);
    return file;
  } catch (error) {
    throw new UserError(
      `No backup can be written in ${data} (${codeOf(error)}). Name a file elsewhere: ospec-mud backup FILE.`,
    );
  }
}

/** Finishes any restore that was cut short. */
function finishCutRestore(data: string): void {
  if (!isRestoring(data)) return;
  refuseRoot(data);
  const unlock = lockFolder(data, 1000);
  if (!unlock) throw new UserError(`The world in ${data} is being restored. Try again when that is done.`);
  try {
    resumeRestore(data, console.error);
  } finally {
    unlock();
  }
}

function backup(to: string | undefined, flags: PlaceFlags): void {
  const data = dataFolder(flags);
  finishCutRestore(data);
  requireWorld(data);
  orUserError("No backup was made", () =>
    withReadable(worldFile(data), (world) => {
      checkFile(world);
      const file = to === undefined ? inDataFolder(data) : destination(to);
      const areas = filesOf(world, flags);
      try {
        sweepParts(dirname(file), to !== undefined);
      } catch {
        // Another user's leftovers are no reason to go without a backup.
      }
      copyWorld(world, file, areas);
      const leftOut = areas?.leftOut ?? [];
      for (const each of leftOut.slice(0, MAX_LISTED)) console.error(`Not in the backup: ${each}.`);
      if (leftOut.length > MAX_LISTED) console.error(`Nor are ${leftOut.length - MAX_LISTED} more.`);
      console.log(file);
    }),
  );
}

/** The files in the areas folder that a restore removes, as the backup lacks them. */
const surplusFiles = (
  { dir, names }: AreaFolder,
  backedUp: ReadonlyMap<string, Buffer>,
  isWholeFolder: boolean,
): string[] => names.filter((name) => !backedUp.has(name) && isRemovable(dir, name, isWholeFolder));

/** The saved world is not touched, so the server may be running. */
async function restoreAreas(data: string, file: string, flags: PlaceFlags): Promise<void> {
  requireWorld(data);
  const files = readBackup(file);
  if (!files.size) throw new UserError(`${file} holds no area files.`);
  const dir = flags.areas;
  if (dir === undefined || isShipped(dir))
    throw new UserError("Name the folder to restore the area files into, with --areas.");
  const areas = listWorldFiles(dir) ?? { dir, names: [] };
  const isWholeFolder = inspect(file, holdsWholeFolder);
  const extra = surplusFiles(areas, files, isWholeFolder);
  const kept = newBackupFile(data, "before-restore");
  orUserError("What is there now could not be set aside, so nothing was restored", () =>
    withReadable(worldFile(data), (world) => copyWorld(world, kept, areas.names.length ? areas : undefined)),
  );
  console.log(`What was there is kept in ${kept}.`);
  orUserError("The restore did not finish, so run it again", () =>
    putBackAreas(files, { dir: areas.dir, names: extra }),
  );
  console.log(`The area files in ${dir} are restored, and the saved world is as it was.`);
  if (extra.length) console.log(`These were not in the backup, and are removed: ${extra.join(", ")}.`);
  console.log('A server that is running takes them up at "reload --update".');
  await giveOrder(data, { type: "note", line: `restore --areas-only ${clean(basename(file))}` });
}

async function restore(
  name: string | undefined,
  flags: PlaceFlags & { keepAreas?: boolean; areasOnly?: boolean },
): Promise<void> {
  const data = dataFolder(flags);
  const backups = listBackups(data);
  if (name === undefined) {
    console.log(
      backups.length
        ? `Name the backup to restore. The latest is last:\n${backups.join("\n")}`
        : `There are no backups in ${data}.`,
    );
    return;
  }
  const file = existsSync(name) ? resolve(name) : backups.find((each) => basename(each) === name);
  if (!file) throw new UserError(`There is no backup at ${name}. "ospec-mud restore" alone lists them.`);
  if (file === worldFile(data)) throw new UserError(`${file} is the world itself, not a backup of it.`);
  refuseRoot(data);
  if (flags.areasOnly) {
    finishCutRestore(data);
    return restoreAreas(data, file, flags);
  }
  const files = readBackup(file);
  const isWholeFolder = inspect(file, holdsWholeFolder);
  const dir =
    flags.keepAreas || !files.size || (flags.areas && isShipped(flags.areas)) ? undefined : flags.areas;
  const unlock = lockFolder(data, 1000);
  if (!unlock) throw new UserError(`The world in ${data} is in use. Stop the server first.`);
  try {
    resumeRestore(data, console.log);
    const areas = dir === undefined ? undefined : (listWorldFiles(dir) ?? { dir, names: [] });
    const extra = areas ? surplusFiles(areas, files, isWholeFolder) : [];
    const kept = orUserError("What is there now could not be set aside, so nothing was restored", () =>
      setAside(data, areas),
    );
    if (kept.length) console.log(`What was there is kept in ${kept.join(" and ")}.`);
    orUserError("The restore did not finish", () =>
      putBack(data, file, files, areas && { dir: areas.dir, names: extra }),
    );
    console.log(`The world in ${data} is restored${dir ? `, and so are the area files in ${dir}` : ""}.`);
    if (extra.length) console.log(`These were not in the backup, and are removed: ${extra.join(", ")}.`);
    if (!dir && !flags.keepAreas)
      console.log("No area file was touched. To restore those too, name their folder with --areas.");
  } finally {
    unlock();
  }
}

export function registerBackups(program: Command): void {
  withPlaceFlags(program.command("backup [file]"))
    .description("copy the saved world and its areas folder into one file, even while the server runs")
    .action(backup);
  withPlaceFlags(program.command("restore [file]"))
    .description("put a backup in place of the saved world and the files in --areas; alone, list the backups")
    .option("--keep-areas", "restore the saved world only")
    .addOption(
      new Option("--areas-only", "restore the area files only, leaving players as they are").conflicts(
        "keepAreas",
      ),
    )
    .action(restore);
}

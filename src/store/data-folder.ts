import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync, truncateSync } from "node:fs";
import { homedir } from "node:os";
import { basename, isAbsolute, join, resolve } from "node:path";
import { packageFile } from "../package-files.js";
import { UserError } from "../user-error.js";
import { codeOf, type Database, openDatabase } from "./sqlite.js";

export const worldFile = (data: string): string => join(data, "world.db");
export const backupsFolder = (data: string): string => join(data, "backups");

function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

export const isShipped = (areas: string): boolean => realPath(areas) === realPath(packageFile("areas"));

function userFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === "win32") return LOCALAPPDATA ?? join(homedir(), "AppData", "Local");
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share");
}

/** The user's own folder for the world of `areas`. The shipped world keeps its folder wherever the package moves. */
export function defaultDataFolder(areas: string): string {
  const real = realPath(areas);
  const mark = createHash("sha256").update(real).digest("hex").slice(0, 10);
  return join(
    userFolder(),
    "ospec-mud",
    isShipped(areas) ? "shipped" : `${basename(real).slice(0, 40)}-${mark}`,
  );
}

const CAUSES: readonly [codes: RegExp, cause: string][] = [
  [/^(?:EEXIST|ENOTDIR)$/, "a file is in the way"],
  [/^(?:EACCES|EPERM|EROFS|)$/, "this user may not write there"],
  [/^(?:ENOSPC|EDQUOT)$/, "the disk is full"],
];

/** Held locks are kept here, as a database that is collected would let go of its own. */
const held = new Set<Database>();

/**
 * Makes the folder if need be, and takes it for this process alone. Returns the function that frees it, or
 * nothing if another has it. The lock is the operating system's, so it ends with the process however that ends.
 * `beforeMending` may throw to leave a damaged lock file as it is.
 */
export function lockFolder(
  data: string,
  waitMilliseconds = 0,
  beforeMending?: (data: string) => void,
): (() => void) | undefined {
  const file = join(data, "lock");
  let lock: Database | undefined;
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    // SQLite opens what it may not write for reading instead, and says nothing.
    for (const path of [data, file, worldFile(data)]) if (existsSync(path)) accessSync(path, constants.W_OK);
    // The file is always empty, so anything in it is damage that would keep even `restore` out.
    if (statSync(file, { throwIfNoEntry: false })?.size) {
      beforeMending?.(data);
      truncateSync(file);
    }
    lock = openDatabase(file, "rwc", waitMilliseconds);
    lock.exec("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE");
  } catch (error) {
    lock?.close();
    if (codeOf(error).startsWith("SQLITE_BUSY")) return undefined;
    if (error instanceof UserError) throw error;
    const cause = CAUSES.find(([codes]) => codes.test(codeOf(error)))?.[1] ?? codeOf(error);
    throw new UserError(
      `Nothing can be saved in ${data} (${cause}). Name another folder with --data, or use --scratch.`,
    );
  }
  const taken = lock;
  held.add(taken);
  return () => {
    if (held.delete(taken)) taken.close();
  };
}

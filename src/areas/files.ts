import { createHash } from "node:crypto";
import { readdirSync, readFileSync, readSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../package-files.js";
import { UserError } from "../user-error.js";
import { withOpen } from "../whole-file.js";
import { EXTENSION } from "./file-names.js";

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_ENTRIES = 100_000;

const isSkipped = (name: string, atTop: boolean): boolean =>
  name.startsWith(".") ||
  name === "node_modules" ||
  name === "__MACOSX" ||
  (atTop && (name === "modules" || name.startsWith("ospec-mud.config.")));

/** Whether a file of this relative name would be read as an area. */
export const isAreaFile = (file: string): boolean =>
  EXTENSION.test(file) && !file.split("/").some((name, depth) => isSkipped(name, depth === 0));

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A folder with settings of its own is another world, and no part of the one around it. */
const isOwnWorld = (folder: string): boolean => statOf(join(folder, "ospec-mud.config.yaml")) !== undefined;

/** Files nearest the top come first, then in the order of their names. */
export const byPrecedence = (a: string, b: string): number =>
  a.split("/").length - b.split("/").length || (a < b ? -1 : 1);

/** The area files under `dir`, by relative name. */
export function listAreaFiles(dir: string): string[] {
  const stats = statOf(dir);
  if (!stats) throw new UserError(`There is no areas folder at ${dir}.`);
  if (!stats.isDirectory()) throw new UserError(`${dir} is a file. Name the folder that holds the areas.`);
  const files: string[] = [];
  const visited = new Set<string>();
  const folders = [""];
  let entries = 0;
  for (const folder of folders) {
    const real = realpathSync(join(dir, folder));
    if (visited.has(real)) continue;
    visited.add(real);
    for (const name of namesIn(join(dir, folder))) {
      if (++entries > MAX_ENTRIES) throw new UserError(`${dir} holds too many files to be an areas folder.`);
      if (isSkipped(name, !folder)) continue;
      if (!statOf(join(dir, folder, name))?.isDirectory()) {
        if (EXTENSION.test(name)) files.push(folder + name);
      } else if (!isOwnWorld(join(dir, folder, name))) folders.push(`${folder}${name}/`);
    }
  }
  return files.sort(byPrecedence);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw new UserError(`The folder ${folder} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** The bytes of an area file, or why they cannot be had. */
export function readAreaFile(
  dir: string,
  file: string,
  read: (path: string, size: number) => Buffer = (path) => readFileSync(path),
): Buffer | string {
  try {
    const stats = statSync(join(dir, file));
    if (!stats.isFile()) return "This is not an ordinary file.";
    if (stats.size <= MAX_FILE_BYTES) return read(join(dir, file), stats.size);
    return `This file is too large: the limit is ${MAX_FILE_BYTES / 2 ** 20} MB. Split it into several areas.`;
  } catch (error) {
    return `This file cannot be read (${(error as NodeJS.ErrnoException).code}).`;
  }
}

/** By relative name, the bytes of each file or why they cannot be had. */
export type AreaFiles = ReadonlyMap<string, Buffer | string>;

export const readAreaFiles = (dir: string): Map<string, Buffer | string> =>
  new Map(listAreaFiles(dir).map((file) => [file, readAreaFile(dir, file)]));

/** Reads each file over the last, so that a large world's files are never all in memory. */
function* oneAtATime(dir: string): Generator<[string, Buffer | string]> {
  const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES);
  const read = (path: string, size: number): Buffer =>
    withOpen(path, "r", (descriptor) => buffer.subarray(0, readSync(descriptor, buffer, 0, size, 0)));
  for (const file of listAreaFiles(dir)) yield [file, readAreaFile(dir, file, read)];
}

export const isSame = (a: Buffer | string | undefined, b: Buffer | string | undefined): boolean =>
  a === b || (typeof a === "object" && typeof b === "object" && a.equals(b));

/** What changes whenever a file is written. */
export const stampOf = (stats: Stats | undefined): string =>
  `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;

/** Like `fingerprint`, but by sizes and times alone, so that it is cheap enough to poll. */
export const folderStamp = (dir: string): string =>
  listAreaFiles(dir)
    .map((file) => `${file} ${stampOf(statOf(join(dir, file)))}`)
    .join("\n");

const moduleSources = (folder: string, under = "", depth = 8): string[] =>
  namesIn(join(folder, under)).flatMap((name) => {
    if (isSkipped(name, false)) return [];
    if (!statOf(join(folder, under, name))?.isDirectory())
      return /\.[cm]?[jt]s$/i.test(name) ? under + name : [];
    return depth ? moduleSources(folder, `${under}${name}/`, depth - 1) : [];
  });

/** The TypeScript and JavaScript files of a world, by their names within its modules folder. */
export const listModuleSources = (dir: string): string[] =>
  hasModules(dir) ? moduleSources(join(dir, "modules")) : [];

/**
 * Changes whenever loading `dir` might give other definitions: with the names and bytes of its area
 * files and modules, and with the release that reads them. Load the same `files`, so that an edit in between is not missed.
 */
export function fingerprint(
  dir: string,
  files: Iterable<[string, Buffer | string]> = oneAtATime(dir),
): string {
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const hash = createHash("sha256").update(version);
  for (const [file, bytes] of files) hash.update(`\0${file}\0${bytes.length}\0`).update(bytes);
  // A module may declare keys, and so change what the same files read as.
  const modules = join(dir, "modules");
  for (const file of listModuleSources(dir)) hash.update(`\0${file}\0`).update(readAreaFile(modules, file));
  return hash.digest("hex");
}

/** Whether the world has modules, which may supply games and much else that no area file declares. */
export const hasModules = (dir: string): boolean =>
  statOf(join(dir, "modules"))?.isDirectory() === true && namesIn(join(dir, "modules")).length > 0;

// The saved world keeps a copy of its area files, so that any backup of it has the files that go with it.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Database, firstValue, rowsOf } from "./sqlite.js";

export interface AreaFolder {
  readonly dir: string;
  /** Relative, with forward slashes. */
  readonly names: readonly string[];
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function stampOf(path: string): string | undefined {
  const stats = attempt(() => statSync(path));
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : undefined;
}

export const stampsIn = (database: Database): Map<string, string> =>
  new Map(rowsOf<[string, string]>(database, "SELECT name, stamp FROM files"));

/** False for an early copy, which has only the areas and the modules. */
export const holdsWholeFolder = (database: Database): boolean =>
  firstValue(database, "SELECT value FROM meta WHERE key = 'files'") === "all";

export function areCopiesCurrent(database: Database, { dir, names }: AreaFolder): boolean {
  const stamps = stampsIn(database);
  return stamps.size === names.length && names.every((name) => stamps.get(name) === stampOf(join(dir, name)));
}

/** Copies in the files that have changed. One that cannot be read keeps the copy that it has. */
export function copyAreaFiles(database: Database, { dir, names }: AreaFolder): void {
  database.exec("INSERT OR IGNORE INTO meta VALUES ('files', 'all')");
  const stamps = stampsIn(database);
  const put = database.prepare("INSERT OR REPLACE INTO files VALUES (?, ?, ?)");
  for (const name of names) {
    const stamp = stampOf(join(dir, name));
    const bytes = stamp && stamps.get(name) !== stamp && attempt(() => readFileSync(join(dir, name)));
    if (bytes) put.run([name, stamp, bytes]);
    stamps.delete(name);
  }
  for (const name of stamps.keys()) database.prepare("DELETE FROM files WHERE name = ?").run([name]);
}

export const readAreaCopies = (database: Database): Map<string, Buffer> =>
  new Map(
    rowsOf<[string, ArrayBuffer]>(database, "SELECT name, bytes FROM files").map(([name, bytes]) => [
      name,
      Buffer.from(bytes),
    ]),
  );

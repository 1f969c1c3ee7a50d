// The saved world keeps a copy of its area files, so that any backup of it has the files that go with it.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Database, rowsOf } from "./sqlite.js";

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

/** Copies in the files that have changed. One that cannot be read keeps the copy that it has. */
export function copyAreaFiles(database: Database, { dir, names }: AreaFolder): void {
  const stamps = new Map(rowsOf<[string, string]>(database, "SELECT name, stamp FROM files"));
  const put = database.prepare("INSERT OR REPLACE INTO files VALUES (?, ?, ?)");
  for (const name of names) {
    const stats = attempt(() => statSync(join(dir, name)));
    const stamp = `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
    const bytes =
      stats?.isFile() && stamps.get(name) !== stamp && attempt(() => readFileSync(join(dir, name)));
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

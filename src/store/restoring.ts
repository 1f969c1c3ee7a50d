// A restore writes all its files beside their places, notes the renames that remain, and only then makes them.
import { existsSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { flushFolder, writeWhole } from "../whole-file.js";
import { worldFile } from "./data-folder.js";

export interface Swap {
  readonly path: string;
  /** What takes its place. Without one, it is removed. */
  readonly draft?: string;
}

interface Note {
  readonly world: string;
  readonly swaps: readonly (Swap & { readonly stamp: string })[];
}

const noteFile = (data: string): string => join(data, "restoring.json");

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs}`;
}

export const isRestoring = (data: string): boolean => existsSync(noteFile(data));

/** From here on the restore stands. `world` is the name of the new world's file in the data folder. */
export function noteRestore(data: string, world: string, swaps: readonly Swap[]): void {
  const note: Note = { world, swaps: swaps.map((swap) => ({ ...swap, stamp: stampOf(swap.path) })) };
  writeWhole(noteFile(data), JSON.stringify(note));
}

/** Makes the renames that remain, but for files that someone has changed since. The data folder must be locked. */
export function finishRestore(data: string): void {
  const { world, swaps }: Note = JSON.parse(readFileSync(noteFile(data), "utf8"));
  for (const { path, draft, stamp } of swaps) {
    if (stampOf(path) !== stamp) continue;
    if (!draft) rmSync(path, { force: true });
    else if (existsSync(draft)) renameSync(draft, path);
    flushFolder(dirname(path));
  }
  if (existsSync(join(data, world))) {
    // The old world's log must never be replayed onto the new one.
    for (const suffix of ["-shm", "-wal"]) rmSync(worldFile(data) + suffix, { force: true });
    renameSync(join(data, world), worldFile(data));
    flushFolder(data);
  }
  rmSync(noteFile(data));
  flushFolder(data);
}

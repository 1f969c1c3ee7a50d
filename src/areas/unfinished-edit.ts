// An edit of several files leaves a note of itself until all are replaced, so that a crash cannot leave half of it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cachedBy } from "../world/groups.js";
import { type AreaFiles, isAreaFile, isSame } from "./files.js";

export const EDIT_NOTE = ".unfinished-edit.json";

/** `undefined` is no file. */
export interface FileChange {
  readonly file: string;
  readonly before: Buffer | undefined;
  readonly after: Buffer | undefined;
}

export const reversed = ({ file, before, after }: FileChange): FileChange => ({
  file,
  before: after,
  after: before,
});

/** Whether these files load without an error. */
export type IsSound = (files: AreaFiles) => boolean;

/** The note of a bulk edit has megabytes, so it is left in pieces. */
export const noteOf = (changes: readonly FileChange[]): Buffer[] => [
  ...changes.flatMap((change, at) => [Buffer.from(at ? "," : "["), notedChange(change)]),
  Buffer.from("]"),
];

/** One file's part of the note. It is kept, so that an edit of many files can make them between turns. */
export const notedChange = cachedBy(
  ({ file, before, after }: FileChange): Buffer =>
    Buffer.from(
      JSON.stringify({ file, before: before?.toString("base64"), after: after?.toString("base64") }),
    ),
);

/** A note is written in one step, so one that makes no sense was not left by an edit. */
function readNote(dir: string): FileChange[] {
  const bytesOf = (text?: string): Buffer | undefined =>
    text === undefined ? undefined : Buffer.from(text, "base64");
  try {
    const noted: { file: string; before?: string; after?: string }[] = JSON.parse(
      readFileSync(join(dir, EDIT_NOTE), "utf8"),
    );
    return noted
      .filter(({ file }) => isAreaFile(file))
      .map(({ file, before, after }) => ({ file, before: bytesOf(before), after: bytesOf(after) }));
  } catch {
    return [];
  }
}

/** How many lines one text has and the other lacks. */
function distance(a: Buffer | string | undefined, b: Buffer | undefined): number {
  const surplus = new Map<string, number>();
  const count = (bytes: typeof a, step: number): void => {
    for (const line of bytes?.toString("latin1").split("\n") ?? [])
      surplus.set(line.trim(), (surplus.get(line.trim()) ?? 0) + step);
  };
  count(a, 1);
  count(b, -1);
  return [...surplus.values()].reduce((sum, each) => sum + Math.abs(each), 0);
}

export function withChanges(files: AreaFiles, changes: readonly FileChange[]): AreaFiles {
  const changed = new Map(files);
  for (const { file, after } of changes) {
    if (after) changed.set(file, after);
    else changed.delete(file);
  }
  return changed;
}

export interface Remedy {
  /** Whether the edit is finished, rather than taken back. */
  readonly finishes: boolean;
  /** The files that the edit was of. */
  readonly edited: readonly string[];
  readonly changes: readonly FileChange[];
}

/**
 * What makes a noted edit all or nothing. A file that someone has changed since is never touched: the others
 * follow it, by whether it looks edited, unless only the opposite way loads.
 */
export function remedyFor(dir: string, files: AreaFiles, isSound: IsSound): Remedy {
  const noted = readNote(dir);
  const done = noted.filter(({ file, after }) => isSame(files.get(file), after));
  const pending = noted.filter((each) => !done.includes(each) && isSame(files.get(each.file), each.before));
  const changedSince = noted.filter((each) => !done.includes(each) && !pending.includes(each));
  const edited = noted.map(({ file }) => file);
  const finish = { finishes: true, edited, changes: pending };
  const takeBack = { finishes: false, edited, changes: done.map(reversed) };
  if (!changedSince.length) return done.length ? finish : takeBack;
  const looksEdited = changedSince.every(
    ({ file, before, after }) => distance(files.get(file), after) < distance(files.get(file), before),
  );
  const [likely, other] = looksEdited ? [finish, takeBack] : [takeBack, finish];
  return [likely, other].find(({ changes }) => isSound(withChanges(files, changes))) ?? likely;
}

/** The files as they will be once any unfinished edit is settled. Nothing is written. */
export const asSettled = (dir: string, files: AreaFiles, isSound: IsSound): AreaFiles =>
  withChanges(files, remedyFor(dir, files, isSound).changes);

import * as fs from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { areaPathOf } from "../../../areas/file-names.js";
import { isAreaFile, isSame, readAreaFile } from "../../../areas/files.js";
import { EDIT_NOTE, type FileChange, noteOf, reversed } from "../../../areas/unfinished-edit.js";
import { excerpt } from "../../../text/grammar.js";
import { UserError, writing } from "../../../user-error.js";
import { FileDraft, flushFolder, realPlace, writeWhole } from "../../../whole-file.js";

const PLAIN_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}_][\p{L}\p{N}_-]{0,59}$/u;
const MAX_FOLDERS = 8;

/** The file that holds an area, or that would. A new one must have a plain name, which cannot lead out of the folder. */
export function fileOf(area: string, existing: Iterable<string>): string {
  for (const file of existing) if (areaPathOf(file) === area) return file;
  const names = area.split("/").slice(1);
  const file = `${names.join("/")}.yaml`;
  if (
    names.length &&
    names.length <= MAX_FOLDERS &&
    names.every((name) => PLAIN_NAME.test(name)) &&
    isAreaFile(file)
  )
    return file;
  throw new UserError(
    `"${excerpt(area) || "/"}" cannot be the name of an area. Use letters, digits and hyphens, as in /old-town.`,
  );
}

/** What is on disk now: `undefined` if there is no such file. */
const onDisk = (dir: string, file: string): Buffer | string | undefined =>
  fs.lstatSync(join(dir, file), { throwIfNoEntry: false }) && readAreaFile(dir, file);

interface Staged {
  swapIn(flush?: (folder: string) => void): void;
  discard(): void;
}

function requireUnchanged(dir: string, { file, before }: FileChange): void {
  if (!isSame(onDisk(dir, file), before))
    throw new UserError(`${file} has just changed on disk. Reload, then try again.`);
}

/** Writes the new bytes beside the file. They replace it only if it is still as the change found it. */
function stage(dir: string, change: FileChange): Staged {
  const { file, after } = change;
  return writing(file, () => {
    const path = realPlace(join(dir, file));
    const inside = relative(fs.realpathSync(dir), path);
    if (inside.split(sep)[0] === ".." || isAbsolute(inside))
      throw new UserError(`${file} leads outside the areas folder, so it cannot be changed from the game.`);
    const draft = after && new FileDraft(path, after);
    return {
      swapIn: (flush) =>
        writing(file, () => {
          requireUnchanged(dir, change);
          if (draft) draft.swapIn(flush);
          else fs.rmSync(path);
        }),
      discard: () => draft?.discard(),
    };
  });
}

export function replaceFile(dir: string, change: FileChange): void {
  const staged = stage(dir, change);
  try {
    staged.swapIn();
  } finally {
    staged.discard();
  }
}

export const dropNote = (dir: string): void =>
  writing(EDIT_NOTE, () => {
    fs.rmSync(join(dir, EDIT_NOTE), { force: true });
    flushFolder(dir);
  });

/** Replaces all the files or none. After a crash, `settleEdit` sees to that. */
export function replaceFiles(dir: string, changes: readonly FileChange[]): void {
  if (changes.length < 2) {
    for (const change of changes) replaceFile(dir, change);
    return;
  }
  if (fs.existsSync(join(dir, EDIT_NOTE)))
    throw new UserError("Another edit of the area files is unfinished. Reload, then try again.");
  const staged: Staged[] = [];
  let swapped = 0;
  try {
    for (const change of changes) staged.push(stage(dir, change));
    for (const change of changes) requireUnchanged(dir, change);
    writing(EDIT_NOTE, () => writeWhole(join(dir, EDIT_NOTE), noteOf(changes)));
    // The note covers a power cut until it is dropped, so the renames need only be on disk by then.
    const folders = new Set<string>();
    for (const each of staged) {
      each.swapIn((folder) => folders.add(folder));
      swapped++;
    }
    for (const folder of folders) flushFolder(folder);
  } catch (error) {
    // If this fails too, the note stays, and the edit is settled later.
    for (const change of changes.slice(0, swapped)) replaceFile(dir, reversed(change));
    if (fs.existsSync(join(dir, EDIT_NOTE))) dropNote(dir);
    throw error;
  } finally {
    for (const each of staged) each.discard();
  }
  dropNote(dir);
}

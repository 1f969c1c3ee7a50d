import * as fs from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { excerpt } from "../../text/grammar.js";
import { UserError } from "../../user-error.js";
import { FileDraft, realPlace } from "../../whole-file.js";
import { areaPathOf, isAreaFile, isSame, readAreaFile } from "../files.js";

const PLAIN_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}_][\p{L}\p{N}_-]{0,59}$/u;
const MOST_FOLDERS = 8;

/** The file that holds an area, or that would. A new one must have a plain name, which cannot lead out of the folder. */
export function fileOf(area: string, existing: Iterable<string>): string {
  for (const file of existing) if (areaPathOf(file) === area) return file;
  const names = area.split("/").slice(1);
  const file = `${names.join("/")}.yaml`;
  if (
    names.length &&
    names.length <= MOST_FOLDERS &&
    names.every((name) => PLAIN_NAME.test(name)) &&
    isAreaFile(file)
  )
    return file;
  throw new UserError(
    `"${excerpt(area) || "/"}" cannot be the name of an area. Use letters, digits and hyphens, as in /old-town.`,
  );
}

/** What is on disk now: `undefined` if there is no such file. */
export const onDisk = (dir: string, file: string): Buffer | string | undefined =>
  fs.lstatSync(join(dir, file), { throwIfNoEntry: false }) && readAreaFile(dir, file);

/** Replaces a file in one step, provided that it still holds `expected`. `undefined` is no file. */
export function replaceFile(
  dir: string,
  file: string,
  expected: Buffer | undefined,
  bytes: Buffer | undefined,
): void {
  let draft: FileDraft | undefined;
  try {
    const path = realPlace(join(dir, file));
    const inside = relative(fs.realpathSync(dir), path);
    if (inside.split(sep)[0] === ".." || isAbsolute(inside))
      throw new UserError(`${file} leads outside the areas folder, so it cannot be changed from the game.`);
    draft = bytes && new FileDraft(path, bytes);
    if (!isSame(onDisk(dir, file), expected))
      throw new UserError(`${file} has just changed on disk. Reload, then try again.`);
    if (draft) draft.swapIn();
    else fs.rmSync(path);
  } catch (error) {
    draft?.discard();
    if (error instanceof UserError) throw error;
    throw new UserError(`${file} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}

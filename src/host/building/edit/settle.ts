import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Extensions } from "../../../areas/component.js";
import { readAreaFiles } from "../../../areas/files.js";
import { isSoundIn } from "../../../areas/load.js";
import { EDIT_NOTE, remedyFor } from "../../../areas/unfinished-edit.js";
import { listed } from "../../../text/grammar.js";
import { dropNote, replaceFile } from "./write.js";

/** Finishes or takes back an edit that was cut short, and says which. It may itself be cut short and run again. */
export function settleEdit(dir: string, extensions: Extensions): string | undefined {
  if (!existsSync(join(dir, EDIT_NOTE))) return undefined;
  const { finishes, edited, changes } = remedyFor(dir, readAreaFiles(dir), isSoundIn(dir, extensions));
  for (const change of changes) replaceFile(dir, change);
  dropNote(dir);
  if (!edited.length) return undefined;
  return `An edit of ${listed([...edited])} was cut short, and has been ${finishes ? "finished" : "taken back"}.`;
}

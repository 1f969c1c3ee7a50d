import { existsSync } from "node:fs";
import { join } from "node:path";
import { listed } from "../../text/grammar.js";
import type { Extensions } from "../component.js";
import { readAreaFiles } from "../files.js";
import { isSoundIn } from "../load.js";
import { EDIT_NOTE, remedyFor } from "./unfinished.js";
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

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Log } from "../../actions/services.js";
import type { Extensions } from "../../areas/component.js";
import { EDIT_NOTE } from "../../areas/unfinished-edit.js";
import { backupsFolder } from "../../store/data-folder.js";
import { sweepParts } from "../../store/parts.js";
import { sweepDrafts } from "../../whole-file.js";
import { listWorldFiles } from "./world-files.js";

/** Clears up after a process that was killed while it wrote. What cannot be done now waits for the next start. */
export async function recoverFiles(
  areas: string,
  data: string,
  log: Log,
  extensions: Extensions,
): Promise<void> {
  try {
    for (const folder of [data, backupsFolder(data)]) sweepParts(folder);
    sweepDrafts(data);
    for (const draft of listWorldFiles(areas)?.drafts ?? []) rmSync(draft, { force: true });
  } catch (error) {
    log.warn("store", `A temporary file could not be removed: ${(error as Error).message}`);
  }
  // The YAML parser is loaded only if it is needed.
  if (!existsSync(join(areas, EDIT_NOTE))) return;
  try {
    const news = (await import("../building/edit/settle.js")).settleEdit(areas, extensions);
    if (news) log.warn("areas", news);
  } catch (error) {
    log.warn("areas", `An edit was cut short, and is made whole in memory only: ${(error as Error).message}`);
  }
}

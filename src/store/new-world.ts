// A command that is refused leaves no world behind. One that it had begun would be taken for the real world by the
// corrected command, which would then refuse its own area files as another world's.

import { existsSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { lockFolder, worldFile } from "./data-folder.js";
import { isRestoring } from "./restoring.js";

export interface Claim {
  unlock(): void;
  /** Given only if the folder held no world. It removes the one that has been made since. Call it after `unlock`. */
  readonly discard?: () => void;
}

const filesOf = (data: string): string[] => ["", "-wal", "-shm"].map((suffix) => worldFile(data) + suffix);

function discardWorld(data: string, hadFolder: boolean): void {
  let unlock: (() => void) | undefined;
  try {
    // Another process that has taken the folder in the meantime keeps what is in it.
    unlock = lockFolder(data);
    if (!unlock) return;
    for (const file of filesOf(data).reverse()) rmSync(file, { force: true });
    // A process may be waiting on the lock file, so that goes only with the folder, which leaves it nowhere to write.
    if (hadFolder) return;
    rmSync(join(data, "lock"));
    rmdirSync(data);
  } catch {
    // The operator needs to read why the command was refused, and not why this failed too.
  } finally {
    unlock?.();
  }
}

/** Locks a folder as `lockFolder` does, for a command that makes a world if it finds none. */
export function claimFolder(...args: Parameters<typeof lockFolder>): Claim | undefined {
  const [data] = args;
  const hadFolder = existsSync(data);
  const unlock = lockFolder(...args);
  if (!unlock) return undefined;
  const isNew = !isRestoring(data) && !filesOf(data).some((file) => existsSync(file));
  return isNew ? { unlock, discard: () => discardWorld(data, hadFolder) } : { unlock };
}

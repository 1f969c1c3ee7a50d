// A command that is refused leaves no world behind. One that it had begun would be taken for the real world by the
// corrected command, which would then refuse its own area files as another world's.

import { existsSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { lockFolder, worldFile } from "./data-folder.js";
import { isRestoring } from "./restoring.js";

export interface Claim {
  unlock(): void;
  /** Given only if the folder held no world. After it, `unlock` first removes the world that has been made since. */
  readonly discard?: () => void;
}

const filesOf = (data: string): string[] => ["", "-wal", "-shm"].map((suffix) => worldFile(data) + suffix);

function removeWorld(data: string, hadFolder: boolean): void {
  try {
    for (const file of filesOf(data).reverse()) rmSync(file, { force: true });
    // A process may be waiting on the lock file, so that goes only with the folder, which leaves it nowhere to write.
    if (hadFolder) return;
    rmSync(join(data, "lock"));
    rmdirSync(data);
  } catch {
    // The operator needs to read why the command was refused, and not why this failed too.
  }
}

/** Locks a folder as `lockFolder` does, for a command that makes a world if it finds none. */
export function claimFolder(...args: Parameters<typeof lockFolder>): Claim | undefined {
  const [data] = args;
  const hadFolder = existsSync(data);
  const unlock = lockFolder(...args);
  if (!unlock) return undefined;
  const isNew = !isRestoring(data) && !filesOf(data).some((file) => existsSync(file));
  if (!isNew) return { unlock };
  let fate: "kept" | "discarded" | "unlocked" = "kept";
  return {
    discard() {
      // Once the lock is gone, what is in the folder may be another process's.
      if (fate === "kept") fate = "discarded";
    },
    unlock() {
      if (fate === "discarded") removeWorld(data, hadFolder);
      fate = "unlocked";
      unlock();
    },
  };
}

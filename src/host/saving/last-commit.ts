import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { worldFile } from "../../store/data-folder.js";
import { checkFile, inspect, withReadable } from "../../store/load.js";
import { readWorld, type Saved } from "../../store/reader.js";
import { UserError } from "../../user-error.js";

/** It is read in one transaction, so a server that commits meanwhile is neither held up nor seen half way. */
export function lastCommitIn(data: string): Saved {
  const file = worldFile(resolve(data));
  if (!existsSync(file)) throw new UserError(`There is no saved world in ${data}.`);
  return withReadable(file, (readable) => {
    checkFile(readable);
    return inspect(readable, (database) => {
      database.exec("BEGIN");
      try {
        return readWorld(database, file);
      } finally {
        database.exec("ROLLBACK");
      }
    });
  });
}

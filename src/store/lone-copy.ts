// While a server runs, its latest commits are in the log and not in world.db. So world.db is given a mark that the
// log's first commit takes away again: whoever reads the file with its log never sees the mark, and a lone copy has it.
import { attached, type Database, firstValue } from "./sqlite.js";

export const MARK = "INSERT OR REPLACE INTO meta VALUES ('needs-log', 'yes')";
export const UNMARK = "DELETE FROM meta WHERE key = 'needs-log'";

export const isMarked = (database: Database): boolean =>
  firstValue(database, "SELECT 1 FROM meta WHERE key = 'needs-log'") === 1;

/** Whether the file has the mark, when read without any log. */
export function needsLog(file: string): boolean {
  try {
    return attached(file, "ro&immutable=1", isMarked);
  } catch {
    // The checks for damage have better words for a file that cannot be read.
    return false;
  }
}

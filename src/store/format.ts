// The saved format. A released migration never changes: add another, and a fixture in test/store/formats.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { uptime } from "node:os";
import { UserError } from "../user-error.js";
import { needsLog } from "./lone-copy.js";
import { makeWhole } from "./parts.js";
import { type Database, firstValue, inTransaction, LOG_HEADER_BYTES, openDatabase, using } from "./sqlite.js";

/** "oMUD", in the file's header. */
const APPLICATION_ID = 0x6f4d5544;
const MAGIC = "SQLite format 3\0";
/** A write-ahead log starts with one of these, unless nothing has reached it yet. */
const LOG_MAGICS = [0x377f0682, 0x377f0683, 0];
/** The header's write version, in a file that keeps a log. A backup keeps none. */
const WAL_MODE = 2;
const INDEX_VERSION = 3_007_000;
const FRAME_HEADER_BYTES = 24;
/** A commit writes a whole page for each thing that moved, so new files get small pages. Any size can be read. */
const PAGE_BYTES = 1024;

export type Migration = (database: Database) => void;

/** The one at index N turns version N into N + 1. Version 0 is an empty file. */
export const MIGRATIONS: readonly Migration[] = [
  (database) =>
    database.exec(`
      PRAGMA application_id = ${APPLICATION_ID};
      CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
      CREATE TABLE areas (path TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;
      CREATE TABLE versions (hash TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;
      CREATE TABLE definitions (path TEXT PRIMARY KEY, version TEXT NOT NULL) STRICT;
      CREATE TABLE entities (
        id INTEGER PRIMARY KEY, version TEXT NOT NULL, holder INTEGER, arrival INTEGER NOT NULL, fields TEXT
      ) STRICT;
      CREATE TABLE characters (
        id INTEGER PRIMARY KEY, path TEXT NOT NULL, blueprint TEXT NOT NULL, room INTEGER, fields TEXT
      ) STRICT;
      CREATE TABLE records (kind TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (kind, key)) STRICT;
      CREATE TABLE files (name TEXT PRIMARY KEY, stamp TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;
    `),
];

export const FORMAT_VERSION = MIGRATIONS.length;

export const damaged = (file: string, how: string): UserError =>
  new UserError(
    `${file} is damaged (${how}), and has been left as it is. "ospec-mud restore" lists the backups.`,
  );

function refuseNewer(file: string, version: number, known: number): void {
  if (version <= known) return;
  throw new UserError(
    `${file} was saved by a newer ospec-mud: its format is version ${version}, and this release reads up to ${known}. It has been left as it is; upgrade to open it.`,
  );
}

function headOf(file: string): Buffer {
  const head = Buffer.alloc(100);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, head);
    return head;
  } finally {
    closeSync(descriptor);
  }
}

/** Whether a file is a world or a backup. Only one of whole pages is opened. */
export const isSavedWorld = (file: string, size: number): boolean =>
  size > 0 && size % PAGE_BYTES === 0 && headOf(file).readUInt32BE(68) === APPLICATION_ID;

/** Refuses what it can before SQLite touches the file. Call it while this process has the file open nowhere else. */
export function checkHeader(file: string, known = FORMAT_VERSION): void {
  if (!statSync(file).size) throw damaged(file, "it is empty");
  // SQLite would pass over a ruined log in silence, and the latest commits with it.
  if (existsSync(`${file}-wal`) && !LOG_MAGICS.includes(headOf(`${file}-wal`).readUInt32BE()))
    throw damaged(file, "its write-ahead log cannot be read");
  const header = headOf(file);
  if (header.toString("latin1", 0, MAGIC.length) !== MAGIC)
    throw damaged(file, "it is not an SQLite database");
  if (header.readUInt32BE(68) !== APPLICATION_ID)
    throw new UserError(`${file} is not a world saved by ospec-mud, and has been left as it is.`);
  refuseNewer(file, header.readUInt32BE(60), known);
  if (header[18] === WAL_MODE && !existsSync(`${file}-wal`) && needsLog(file))
    throw new UserError(
      `${file} is not whole: a server was using it, and the latest commits are in the world.db-wal that lay beside it. Put that file here too, or make the copy with "ospec-mud backup". To go on without those commits, make an empty file ${file}-wal.`,
    );
}

/**
 * SQLite takes a log that ends early for one that a crash interrupted, but the log's index still says how long it
 * was. An index from before the machine started proves nothing: it may have reached the disk when the log did not.
 * No process may have the file open.
 */
export function checkLogLength(file: string): void {
  const [log, index] = ["wal", "shm"].map((suffix) =>
    statSync(`${file}-${suffix}`, { throwIfNoEntry: false }),
  );
  if (!index || index.mtimeMs < Date.now() - uptime() * 1000) return;
  const head = headOf(`${file}-shm`);
  if (head.readUInt32LE() !== INDEX_VERSION || !head.subarray(0, 48).equals(head.subarray(48, 96))) return;
  const pageBytes = head.readUInt16LE(14);
  const frames = head.readUInt32LE(16);
  const copiedFrames = head.readUInt32LE(96);
  const logBytes = LOG_HEADER_BYTES + frames * (FRAME_HEADER_BYTES + pageBytes);
  if (frames > copiedFrames && (log?.size ?? 0) < logBytes)
    throw damaged(
      file,
      `its write-ahead log has lost the latest commits; to go on without them, delete ${file}-shm`,
    );
}

/** Checks every page, and returns the format's version. */
export function checkPages(database: Database, file: string, known = FORMAT_VERSION): number {
  const version = firstValue(database, "PRAGMA saved.user_version") as number;
  refuseNewer(file, version, known);
  if (firstValue(database, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)") !== 1)
    throw damaged(file, "its pages do not fit together");
  return version;
}

/** Brings a file from version `from` up to date, all or nothing. */
export function migrate(database: Database, from: number, migrations = MIGRATIONS): void {
  inTransaction(database, () => {
    for (const migration of migrations.slice(from)) migration(database);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

export function createEmpty(file: string, migrations = MIGRATIONS): void {
  makeWhole(file, (draft) =>
    using(openDatabase(draft, "rw"), (database) => {
      database.exec(`PRAGMA synchronous = OFF; PRAGMA page_size = ${PAGE_BYTES}`);
      migrate(database, 0, migrations);
      database.exec("PRAGMA journal_mode = WAL");
    }),
  );
}

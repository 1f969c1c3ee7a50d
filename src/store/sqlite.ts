import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type Libsql from "libsql";
import { UserError } from "../user-error.js";

/** Closing one that has prepared a statement takes effect only once that is collected. `exec` alone closes at once. */
export type Database = Libsql.Database;

const BUSY_MILLISECONDS = 5000;
/** A log no longer than this holds no commit, and SQLite cannot read it without writing an index. */
export const LOG_HEADER_BYTES = 32;

export function binding(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    throw new UserError(`SQLite cannot be loaded here (${cause}). --scratch runs without saving.`);
  }
}

type Mode = "ro" | "rw" | "rwc" | "ro&immutable=1" | "ro&readonly_shm=1";

/** SQLite refuses a host in an address, so a Windows network path is written `file:////nas/share`. */
export function addressOf(file: string, mode: Mode, { resolve, sep } = path): string {
  const escaped = resolve(file).replaceAll(sep, "/").replace(/[%?#]/g, encodeURIComponent);
  return `file://${escaped.startsWith("/") ? "" : "/"}${escaped}?mode=${mode}`;
}

export const openDatabase = (file: string, mode: Mode, timeout = BUSY_MILLISECONDS): Database =>
  new (binding())(addressOf(file, mode), { timeout });

/** Opens a file as the schema `saved` of an empty database, so that `detach` can let go of it at once. */
export function attach(file: string, mode: Mode): Database {
  const database = new (binding())(":memory:", { timeout: BUSY_MILLISECONDS });
  database.exec(`ATTACH ${quoted(addressOf(file, mode))} AS saved`);
  return database;
}

export const detach = (database: Database): void => using(database, () => void database.exec("DETACH saved"));

export function attached<T>(file: string, mode: Mode, work: (database: Database) => T): T {
  const database = attach(file, mode);
  try {
    return work(database);
  } finally {
    detach(database);
  }
}

/** How to read a file that no other process is writing to, without SQLite making or rebuilding its log's index. */
export function tracelessMode(file: string): Mode {
  const logBytes = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  if (logBytes <= LOG_HEADER_BYTES) return "ro&immutable=1";
  return existsSync(`${file}-shm`) ? "ro&readonly_shm=1" : "ro";
}

export function using<T>(database: Database, work: (database: Database) => T): T {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function inTransaction(database: Database, work: () => void): void {
  database.exec("BEGIN IMMEDIATE");
  try {
    work();
    database.exec("COMMIT");
  } catch (error) {
    // A full disk has already ended the transaction.
    if (database.inTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

export const rowsOf = <Row extends unknown[]>(database: Database, sql: string, ...values: unknown[]): Row[] =>
  database.prepare(sql).raw().all(values) as Row[];

export const firstValue = (database: Database, sql: string): unknown => rowsOf(database, sql)[0]?.[0];

export const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The low byte of an extended result code is its primary code. */
const PRIMARY_CODES: Readonly<Record<number, string>> = {
  5: "BUSY",
  8: "READONLY",
  10: "IOERR",
  14: "CANTOPEN",
};

/** libsql has no name for some extended codes, such as that of a read-only folder. */
export function codeOf(error: unknown): string {
  const { code = "", rawCode = 0 } = (error ?? {}) as { code?: unknown; rawCode?: number };
  const primary = PRIMARY_CODES[rawCode & 0xff];
  return primary && !String(code).startsWith("SQLITE_") ? `SQLITE_${primary}` : String(code);
}

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type Libsql from "libsql";
import { UserError } from "../user-error.js";

/** Closing one that has prepared a statement takes effect only once that is collected. `exec` alone closes at once. */
export type Database = Libsql.Database;

const BUSY_MILLISECONDS = 5000;

function binding(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    throw new UserError(`SQLite cannot be loaded here (${cause}). --scratch runs without saving.`);
  }
}

export function openDatabase(file: string, mode: "ro" | "rw" | "rwc", timeout = BUSY_MILLISECONDS): Database {
  const Binding = binding();
  return new Binding(`${pathToFileURL(file).href}?mode=${mode}`, { timeout });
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

export const codeOf = (error: unknown): string =>
  String((error as { code?: unknown } | undefined)?.code ?? "");

export const openMemory = (): Database => new (binding())(":memory:");

import type Libsql from "libsql";
import { type AreaFolder, copyAreaFiles } from "./area-copies.js";
import type { Batch } from "./encoder.js";
import { attach, type Database, detach, firstValue, inTransaction } from "./sqlite.js";

/** What a large commit leaves of the write-ahead log is cut back to this. */
const MAX_LOG_BYTES = 16 * 2 ** 20;

/** Busy players write the same pages over and over, so fewer checkpoints copy less. It stays within the size above. */
const BYTES_BETWEEN_CHECKPOINTS = 14 * 2 ** 20;

/** The one connection that writes. Every method waits for the disk. */
export class Writer {
  readonly #database: Database;
  readonly #statements = new Map<string, Libsql.Statement>();

  constructor(file: string, fsync: boolean) {
    this.#database = attach(file, "rw");
    const pageBytes = firstValue(this.#database, "PRAGMA saved.page_size") as number;
    // On macOS only `fullfsync` gets past the drive's own cache.
    this.#database.exec(`
      PRAGMA saved.journal_mode = WAL; PRAGMA saved.journal_size_limit = ${MAX_LOG_BYTES};
      PRAGMA saved.synchronous = ${fsync ? "FULL" : "NORMAL"}; PRAGMA fullfsync = ON;
      PRAGMA wal_autocheckpoint = ${BYTES_BETWEEN_CHECKPOINTS / pageBytes}`);
  }

  /** All or nothing. With `areas`, it also keeps a copy of the files that the definitions came from. */
  write(batch: Batch, areas?: AreaFolder): void {
    inTransaction(this.#database, () => {
      this.#put("meta", "key", "value", batch.meta);
      this.#put("areas", "path", "body", batch.areas);
      this.#put("versions", "hash", "body", batch.versions);
      this.#put("definitions", "path", "version", batch.definitions);
      for (const row of batch.entities)
        this.#run("INSERT OR REPLACE INTO entities VALUES (?, ?, ?, ?, ?)", row);
      for (const row of batch.characters)
        this.#run("INSERT OR REPLACE INTO characters VALUES (?, ?, ?, ?, ?)", row);
      for (const id of batch.destroyed) {
        this.#run("DELETE FROM entities WHERE id = ?", [id]);
        this.#run("DELETE FROM characters WHERE id = ?", [id]);
      }
      for (const [kind, key, value] of batch.records) {
        if (value === null) this.#run("DELETE FROM records WHERE kind = ? AND key = ?", [kind, key]);
        else
          this.#run("INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value", [
            kind,
            key,
            value,
          ]);
      }
      if (areas) copyAreaFiles(this.#database, areas);
    });
  }

  /** Throws unless there is room for a commit of an ordinary size. */
  probe(): void {
    this.#database.exec("PRAGMA saved.wal_checkpoint(PASSIVE)");
    inTransaction(this.#database, () =>
      this.#database.exec("INSERT OR REPLACE INTO meta VALUES ('probe', hex(randomblob(32768)))"),
    );
    inTransaction(this.#database, () => this.#database.exec("DELETE FROM meta WHERE key = 'probe'"));
  }

  /** Leaves the whole world in the one file, if the disk allows. The log holds the rest if not. */
  close(): void {
    try {
      this.#database.exec("PRAGMA busy_timeout = 100; PRAGMA saved.wal_checkpoint(TRUNCATE)");
    } catch {}
    this.#statements.clear();
    detach(this.#database);
  }

  /** An update keeps a row's place in the order. */
  #put(table: string, key: string, value: string, entries: Batch["meta"]): void {
    if (!entries.length) return;
    const upsert = `INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET ${value} = excluded.${value}`;
    for (const entry of entries) {
      if (entry[1] === null) this.#run(`DELETE FROM ${table} WHERE ${key} = ?`, [entry[0]]);
      else this.#run(upsert, entry);
    }
  }

  #run(sql: string, values: readonly unknown[]): void {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare(sql);
      this.#statements.set(sql, statement);
    }
    statement.run(values);
  }
}

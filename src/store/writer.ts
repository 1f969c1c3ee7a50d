import { statSync } from "node:fs";
import type Libsql from "libsql";
import { type AreaFolder, copyAreaFiles } from "./area-copies.js";
import type { Batch } from "./encoder.js";
import { isMarked, MARK, UNMARK } from "./lone-copy.js";
import { attach, type Database, detach, inTransaction, rowsOf } from "./sqlite.js";
import { outlineOf } from "./versions.js";

/**
 * The write-ahead log is copied into the file once it is longer than this, and cut back to it. Busy players write the
 * same pages over and over, so fewer checkpoints copy less.
 */
const MAX_LOG_BYTES = 14 * 2 ** 20;

/** The one connection that writes. Every method waits for the disk. */
export class Writer {
  readonly #database: Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  readonly #log: string;
  /** Whether a copy of the file alone would show that it needs its log. */
  #isFileMarked = false;

  constructor(file: string, fsync: boolean) {
    this.#database = attach(file, "rw");
    this.#log = `${file}-wal`;
    // On macOS only `fullfsync` gets past the drive's own cache.
    this.#database.exec(`
      PRAGMA saved.journal_mode = WAL; PRAGMA saved.journal_size_limit = ${MAX_LOG_BYTES};
      PRAGMA saved.synchronous = ${fsync ? "FULL" : "NORMAL"}; PRAGMA fullfsync = ON;
      PRAGMA wal_autocheckpoint = 0`);
  }

  /**
   * All or nothing. With `areas`, it also keeps a copy of the files that the definitions came from. Renewing the
   * outline reads every blueprint, so only a start asks for that.
   */
  write(batch: Batch, areas?: AreaFolder, renewsOutline = false): void {
    const logBytes = statSync(this.#log, { throwIfNoEntry: false })?.size ?? 0;
    if (!this.#isFileMarked || logBytes > MAX_LOG_BYTES) this.#checkpoint();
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
      if (renewsOutline) this.#put("meta", "key", "value", [["outline", outlineOf(this.#database)]]);
    });
  }

  /** Throws unless there is room for a commit of an ordinary size. */
  probe(): void {
    this.#isFileMarked = false;
    this.#database.exec("PRAGMA saved.wal_checkpoint(PASSIVE)");
    inTransaction(this.#database, () =>
      this.#database.exec("INSERT OR REPLACE INTO meta VALUES ('probe', hex(randomblob(32768)))"),
    );
    inTransaction(this.#database, () => this.#database.exec("DELETE FROM meta WHERE key = 'probe'"));
  }

  /** Leaves the whole world in the one file, if the disk allows. The log holds the rest if not. */
  close(): void {
    try {
      this.#database.exec("PRAGMA busy_timeout = 100");
      if (isMarked(this.#database)) this.#database.exec(UNMARK);
      this.#database.exec("PRAGMA saved.wal_checkpoint(TRUNCATE)");
    } catch {}
    this.#statements.clear();
    detach(this.#database);
  }

  /** Copies the log into the file, and leaves the file marked. SQLite's own checkpoints would take the mark away. */
  #checkpoint(): void {
    this.#database.exec(MARK);
    try {
      const [result] = rowsOf<number[]>(this.#database, "PRAGMA saved.wal_checkpoint(PASSIVE)");
      // A backup that is reading holds the latest pages back, so the next write tries again.
      this.#isFileMarked = result?.[1] === result?.[2];
    } finally {
      this.#database.exec(UNMARK);
    }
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

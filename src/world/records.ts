import type { Table } from "./fields.js";
import type { Journal } from "./journal.js";
import { requireJson } from "./json.js";

/** Saved values that belong to no entity, such as accounts and mail. They change with the turn, as entities do. */
export class Records {
  readonly #tables = new Map<string, Map<string, unknown>>();
  readonly #changedIn = new Map<string, number>();

  constructor(
    private readonly journal: Journal,
    /** Throws if whatever is acting may not change this record. */
    private readonly judge: (table: Table<unknown>, key: string) => void,
  ) {}

  get<T>(table: Table<T>, key: string): T | undefined {
    return this.all(table).get(key);
  }

  all<T>(table: Table<T>): ReadonlyMap<string, T> {
    if (!this.journal.isSettled(this.#changedIn.get(table.name) ?? 0)) this.journal.sawUnsettled = true;
    return this.#rows(table.name) as Map<string, T>;
  }

  tables(): Table<unknown>[] {
    return Array.from(this.#tables.keys(), (name) => ({ name }));
  }

  /** `undefined` removes the record. */
  set<T>(table: Table<T>, key: string, value: T | undefined): void {
    const before = this.#rows(table.name).get(key);
    if (before === value) return;
    if (typeof key !== "string") throw new Error(`A key in "${table.name}" must be text.`);
    this.judge(table, key);
    requireJson(table.name, value);
    this.journal.log({ table: table.name, key }, () => void this.restore(table.name, key, before));
    this.#changedIn.set(table.name, this.journal.current.serial);
    this.restore(table.name, key, value);
  }

  /** Sets a record outside any transaction, as loading does. */
  restore(table: string, key: string, value: unknown): void {
    if (value === undefined) this.#rows(table).delete(key);
    else this.#rows(table).set(key, value);
  }

  #rows(table: string): Map<string, unknown> {
    let rows = this.#tables.get(table);
    if (!rows) {
      rows = new Map();
      this.#tables.set(table, rows);
    }
    return rows;
  }
}

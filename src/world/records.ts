import type { Table } from "./fields.js";
import type { Journal } from "./journal.js";
import { requireJson } from "./json.js";
import { noteChange, noteRead, type Source } from "./readings.js";

/** One table. A row's signal has its key, and `EVERY_ROW` is for whoever has read them all. */
interface Rows extends Source {
  readonly byKey: Map<string, unknown>;
}
const EVERY_ROW = Symbol("every row");

/** Saved values that belong to no entity, such as accounts and mail. They change with the turn, as entities do. */
export class Records {
  readonly #tables = new Map<string, Rows>();
  readonly #changedIn = new Map<string, number>();

  constructor(
    private readonly journal: Journal,
    /** Throws if whatever is acting may not change this record. */
    private readonly judge: (table: Table<unknown>, key: string) => void,
  ) {}

  get<T>(table: Table<T>, key: string): T | undefined {
    return this.#read(table, key).get(key);
  }

  all<T>(table: Table<T>): ReadonlyMap<string, T> {
    return this.#read(table, EVERY_ROW);
  }

  tables(): Table<unknown>[] {
    return Array.from(this.#tables.keys(), (name) => ({ name }));
  }

  /** `undefined` removes the record. */
  set<T>(table: Table<T>, key: string, value: T | undefined): void {
    const before = this.#rows(table.name).byKey.get(key);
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
    const rows = this.#rows(table);
    if (value === undefined) rows.byKey.delete(key);
    else rows.byKey.set(key, value);
    noteChange(rows, key);
    noteChange(rows, EVERY_ROW);
  }

  #read<T>({ name }: Table<T>, key: string | symbol): ReadonlyMap<string, T> {
    if (!this.journal.isSettled(this.#changedIn.get(name) ?? 0)) this.journal.sawUnsettled = true;
    const rows = this.#rows(name);
    noteRead(rows, key);
    return rows.byKey as Map<string, T>;
  }

  #rows(table: string): Rows {
    let rows = this.#tables.get(table);
    if (!rows) {
      rows = { byKey: new Map(), signals: undefined };
      this.#tables.set(table, rows);
    }
    return rows;
  }
}

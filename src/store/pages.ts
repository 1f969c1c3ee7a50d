import type { Database } from "./sqlite.js";

/** Rows in a page. Few enough that a large table is never in memory as one text. */
const PAGE = 250;

/** SQLite packs each page of rows into one text, which is several times quicker than fetching them one by one. */
export function* packed(database: Database, table: string, aggregate: string): Generator<Buffer> {
  const rows = `SELECT rowid AS place, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE}`;
  const page = database.prepare(`SELECT max(place), CAST(${aggregate} AS BLOB) FROM (${rows})`).raw();
  for (let after = -1; ; ) {
    const [last, bytes] = page.all([after])[0] as [number | null, ArrayBuffer];
    if (last === null) return;
    yield Buffer.from(bytes);
    after = last;
  }
}

export function* scan<Row extends unknown[]>(
  database: Database,
  table: string,
  columns: string,
): Generator<Row> {
  for (const page of packed(database, table, `json_group_array(json_array(${columns}))`))
    yield* JSON.parse(page.toString());
}

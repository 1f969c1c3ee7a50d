import type { Area, Blueprint, Definitions } from "../world/blueprint.js";
import type { ChangeSet, EntityRow, RecordRow } from "../world/changes.js";
import type { Fields } from "../world/entity.js";
import { playerBlueprint } from "../world/players.js";
import { type Batch, DAMAGED, Encoder, hashOf } from "./encoder.js";
import { damaged } from "./format.js";
import { type Database, rowsOf } from "./sqlite.js";

export interface Saved {
  /** It has no definitions if nothing was ever saved. */
  readonly world: ChangeSet;
  readonly meta: ReadonlyMap<string, string>;
  /** Knows what the file holds. */
  readonly encoder: Encoder;
  /** Versions that nothing uses any more. The encoder does not count on them. */
  readonly unused: readonly string[];
  /** Paths of the characters that are loaded as stand-ins. */
  readonly damagedCharacters: readonly string[];
  /** Those that were left out. */
  readonly damagedRecords: readonly Omit<RecordRow, "value">[];
}

/** Small enough that each page reuses the memory of the last. */
const PAGE = 250;
const NEWLINE = 10;
const SPACE = 32;
const UNREADABLE: Fields = { [DAMAGED.name]: true };

/** SQLite packs each page of rows into one text, which is several times quicker than fetching them one by one. */
function* packed(database: Database, table: string, aggregate: string): Generator<Buffer> {
  const rows = `SELECT rowid AS place, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE}`;
  const page = database.prepare(`SELECT max(place), CAST(${aggregate} AS BLOB) FROM (${rows})`).raw();
  for (let after = -1; ; ) {
    const [last, bytes] = page.all([after])[0] as [number | null, ArrayBuffer];
    if (last === null) return;
    yield Buffer.from(bytes);
    after = last;
  }
}

function* scan<Row extends unknown[]>(database: Database, table: string, columns: string): Generator<Row> {
  for (const page of packed(database, table, `json_group_array(json_array(${columns}))`))
    yield* JSON.parse(page.toString());
}

/**
 * By hash, with nothing for one that has been altered. Bodies are most of a file, and each is JSON on one line,
 * so they need no escaping to be packed.
 */
function readVersions(database: Database): Map<string, Blueprint | undefined> {
  const versions = new Map<string, Blueprint | undefined>();
  for (const page of packed(database, "versions", "group_concat(hash || ' ' || body || char(10), '')")) {
    for (let start = 0; start < page.length; ) {
      const end = page.indexOf(NEWLINE, start);
      const gap = page.indexOf(SPACE, start);
      const hash = page.toString("utf8", start, gap);
      const body = page.subarray(gap + 1, end);
      versions.set(hash, hashOf(body) === hash ? JSON.parse(body.toString()) : undefined);
      start = end + 1;
    }
  }
  return versions;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseFields(text: string | null): Fields | undefined {
  if (text === null) return undefined;
  const value = parse(text);
  return typeof value === "object" && value && !Array.isArray(value) ? (value as Fields) : UNREADABLE;
}

function characterOf([id, path, body, room, text]: Batch["characters"][number]): EntityRow {
  const found = parse(body) as Partial<Blueprint> | null | undefined;
  const place = { id, holder: room ?? undefined, arrival: id };
  if (
    found?.path === path &&
    found.kind === "player" &&
    typeof found.name === "string" &&
    Array.isArray(found.ids)
  )
    return { ...place, blueprint: found as Blueprint, fields: parseFields(text) };
  const blueprint = { ...playerBlueprint(path.slice(path.lastIndexOf("/") + 1)), path };
  return { ...place, blueprint, fields: { ...parseFields(text), ...UNREADABLE } };
}

/** Every holder must exist, and nothing may be inside itself. Damage to what a character carries is the character's. */
function checkContainment(rows: Map<number, EntityRow>, fault: (how: string) => Error): void {
  const outerOf = ({ id, holder, blueprint }: EntityRow): EntityRow | undefined => {
    if (holder === undefined || blueprint.kind === "player") return undefined;
    const outer = rows.get(holder);
    if (!outer) throw fault(`what holds #${id} is missing`);
    return outer;
  };
  for (const row of rows.values()) {
    let top = row;
    for (let depth = 0, outer = outerOf(top); outer; outer = outerOf(top)) {
      if (++depth > rows.size) throw fault(`#${row.id} is inside itself`);
      top = outer;
    }
    if (row.fields !== UNREADABLE) continue;
    if (top.blueprint.kind !== "player") throw fault(`#${row.id} cannot be read`);
    rows.set(top.id, { ...top, fields: { ...top.fields, ...UNREADABLE } });
  }
}

/** A page of larger records could be too long for one text. */
const MAX_PACKED_RECORD = 4096;

/** Format 1 set no limit on the words that a wait keeps, which are its last key, and an echo could swell them past any heap. */
const SHORTENED = `CASE WHEN kind = 'waits' AND length(value) > 100000 AND instr(value, '},"words":"')
  THEN json_set(substr(value, 1, instr(value, '},"words":"')) || '}', '$.words',
    rtrim(substr(value, instr(value, '},"words":"') + 11, 8192), '"}'))
  ELSE value END`;

function readRecords(database: Database): RecordRow[] {
  const columns = `place, kind, key, CASE WHEN octet_length(value) <= ${MAX_PACKED_RECORD} THEN value END`;
  const large = (place: number): string => {
    const sql = `SELECT CAST(${SHORTENED} AS BLOB) FROM records WHERE rowid = ?`;
    return Buffer.from(rowsOf<[ArrayBuffer]>(database, sql, place)[0]?.[0] as ArrayBuffer).toString();
  };
  return Array.from(
    scan<[number, string, string, string | null]>(database, "records", columns),
    ([place, table, key, text]) => ({ table, key, value: parse(text ?? large(place)) }),
  );
}

/** Reads a whole world of the current format. */
export function readWorld(database: Database, file: string): Saved {
  const fault = (how: string): Error => damaged(file, how);
  const pairs = (table: string, columns: string): Iterable<[string, string]> =>
    scan(database, table, columns);
  const meta = new Map(pairs("meta", "key, value"));
  const versions = readVersions(database);
  const hashes = new WeakMap<Blueprint, string>();
  const versionOf = (hash: string): Blueprint => {
    const blueprint = versions.get(hash);
    if (!blueprint) throw fault("a blueprint is missing or altered");
    if (!hashes.has(blueprint)) hashes.set(blueprint, hash);
    return blueprint;
  };

  const areas = new Map<string, Area>();
  for (const [path, body] of pairs("areas", "path, body")) areas.set(path, JSON.parse(body));
  const blueprints = new Map<string, Blueprint>();
  for (const [path, hash] of pairs("definitions", "path, version")) blueprints.set(path, versionOf(hash));

  const rows = new Map<number, EntityRow>();
  const entityRows = scan<Batch["entities"][number]>(
    database,
    "entities",
    "id, version, holder, arrival, fields",
  );
  for (const [id, hash, holder, arrival, text] of entityRows)
    rows.set(id, {
      id,
      blueprint: versionOf(hash),
      holder: holder ?? undefined,
      arrival,
      fields: parseFields(text),
    });
  for (const row of scan<Batch["characters"][number]>(
    database,
    "characters",
    "id, path, blueprint, room, fields",
  ))
    rows.set(row[0], characterOf(row));
  checkContainment(rows, fault);

  const records = readRecords(database);

  const start = meta.get("start");
  const counter = Number(meta.get("counter") ?? 0);
  const entities = [...rows.values()];
  const isWhole =
    start === undefined ? !rows.size : entities.some(({ blueprint }) => blueprint.path === start);
  if (!isWhole) throw fault("its start room is missing");
  if (!entities.every(({ id }) => id <= counter)) throw fault("its counter of ids is wrong");
  const definitions: Definitions | undefined = start === undefined ? undefined : { start, areas, blueprints };
  return {
    world: { counter, definitions, entities, destroyed: [], records },
    meta,
    encoder: new Encoder(definitions, hashes),
    unused: [...versions.keys()].filter((hash) => !hashes.has(versions.get(hash) as Blueprint)),
    damagedCharacters: entities
      .filter(({ blueprint, fields }) => blueprint.kind === "player" && fields?.[DAMAGED.name])
      .map(({ blueprint }) => blueprint.path),
    damagedRecords: records.filter(({ value }) => value === undefined),
  };
}

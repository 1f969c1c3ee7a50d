import { type Area, areaOf, type Blueprint, type Definitions } from "../world/blueprint.js";
import type { EntityRow, RecordRow, SavedRows } from "../world/changes.js";
import type { DormantRow } from "../world/dormant-rooms.js";
import type { Fields } from "../world/entity.js";
import { COPY } from "../world/fields.js";
import { storedBlueprints } from "../world/groups.js";
import { append } from "../world/lists.js";
import { playerBlueprint } from "../world/players.js";
import { type Batch, DAMAGED, Encoder } from "./encoder.js";
import { damaged } from "./format.js";
import { scan } from "./pages.js";
import { type Database, rowsOf } from "./sqlite.js";
import { readVersions, type Version } from "./versions.js";

export interface Saved {
  /** It has no definitions if nothing was ever saved. */
  readonly world: SavedRows;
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

const UNREADABLE: Fields = { [DAMAGED.name]: true };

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

/** A room, door or clone. Its blueprint and its fields are parsed when they are read. */
class SavedEntity implements DormantRow {
  constructor(
    readonly id: number,
    private readonly version: Version,
    readonly holder: number | undefined,
    readonly arrival: number,
    private readonly text: string | null,
  ) {}

  get blueprint(): Blueprint {
    return this.version.blueprint;
  }

  get fields(): Fields | undefined {
    return parseFields(this.text);
  }

  /** It is empty if the area files no longer define this version. */
  get path(): string {
    return this.version.path ?? "";
  }

  get keys(): readonly string[] {
    return this.version.keys;
  }
}

/**
 * Sorts out the rows that can stay dormant, by area. A room does unless it is a copy, holds a stale or unique thing, or
 * has a character in it. Every holder must exist, and nothing may be inside itself. Damage to what a character carries
 * is the character's.
 */
function sortRows(
  entities: ReadonlyMap<number, SavedEntity>,
  characters: Map<number, EntityRow>,
  fault: (how: string) => Error,
): { awake: EntityRow[]; dormant: Map<string, DormantRow[]> } {
  /** The id of the room, door or character that it is in. */
  const outermostOf = (row: SavedEntity): number => {
    let top = row;
    for (let depth = 0; top.holder !== undefined; depth++) {
      if (depth > entities.size) throw fault(`#${row.id} is inside itself`);
      if (characters.has(top.holder)) return top.holder;
      const outer = entities.get(top.holder);
      if (!outer) throw fault(`what holds #${top.id} is missing`);
      top = outer;
    }
    return top.id;
  };
  const inUse = new Set(characters.keys());
  for (const { holder = -1 } of characters.values()) {
    const place = entities.get(holder);
    if (place) inUse.add(outermostOf(place));
  }
  for (const row of entities.values()) {
    const { fields } = row;
    if (!row.path || fields?.[COPY.name] !== undefined) inUse.add(outermostOf(row));
    if (fields !== UNREADABLE) continue;
    const carrier = characters.get(outermostOf(row));
    if (!carrier) throw fault(`#${row.id} cannot be read`);
    characters.set(carrier.id, { ...carrier, fields: { ...carrier.fields, ...UNREADABLE } });
  }
  const awake: EntityRow[] = [];
  const dormant = new Map<string, DormantRow[]>();
  for (const row of entities.values()) {
    const top = outermostOf(row);
    if (inUse.has(top)) awake.push(row);
    else append(dormant, areaOf((entities.get(top) as SavedEntity).path), row);
  }
  return { awake: [...awake, ...characters.values()], dormant };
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
  const hashes = new WeakMap<Blueprint, string>();
  const { versions, altered } = readVersions(database, meta.get("outline"), hashes);
  const versionOf = (hash: string): Version => {
    const version = versions.get(hash);
    if (!version) throw fault("a blueprint is missing or altered");
    version.isUsed = true;
    return version;
  };

  const areas = new Map<string, Area>();
  for (const [path, body] of pairs("areas", "path, body")) areas.set(path, JSON.parse(body));
  const defined = new Map<string, Version>();
  for (const [path, hash] of pairs("definitions", "path, version")) {
    const version = versionOf(hash);
    version.path = path;
    defined.set(path, version);
  }

  const entities = new Map<number, SavedEntity>();
  for (const [id, hash, holder, arrival, text] of scan<Batch["entities"][number]>(
    database,
    "entities",
    "id, version, holder, arrival, fields",
  ))
    entities.set(id, new SavedEntity(id, versionOf(hash), holder ?? undefined, arrival, text));
  const characters = new Map<number, EntityRow>();
  for (const row of scan<Batch["characters"][number]>(
    database,
    "characters",
    "id, path, blueprint, room, fields",
  ))
    characters.set(row[0], characterOf(row));
  const { awake, dormant } = sortRows(entities, characters, fault);

  const records = readRecords(database);
  const start = meta.get("start");
  const counter = Number(meta.get("counter") ?? 0);
  const ids = [...entities.keys(), ...characters.keys()];
  const isWhole =
    start === undefined
      ? !ids.length
      : dormant.get(areaOf(start))?.some(({ path }) => path === start) ||
        awake.some(({ blueprint }) => blueprint.path === start);
  if (!isWhole) throw fault("its start room is missing");
  if (!ids.every((id) => id <= counter)) throw fault("its counter of ids is wrong");

  const definitions: Definitions | undefined =
    start === undefined ? undefined : { start, areas, blueprints: storedBlueprints(defined) };
  return {
    world: { counter, definitions, entities: awake, dormant, destroyed: [], records },
    meta,
    encoder: new Encoder(definitions, hashes),
    unused: [...altered, ...[...versions.keys()].filter((hash) => !versions.get(hash)?.isUsed)],
    damagedCharacters: [...characters.values()]
      .filter(({ fields }) => fields?.[DAMAGED.name])
      .map(({ blueprint }) => blueprint.path),
    damagedRecords: records.filter(({ value }) => value === undefined),
  };
}

import { createHash } from "node:crypto";
import type { Blueprint, Definitions } from "../world/blueprint.js";
import type { ChangeSet, EntityRow } from "../world/changes.js";
import { savedField } from "../world/fields.js";
import { blueprintsNotIn } from "../world/groups.js";

/** Marks, in memory only, the stand-in for a row that could not be read. That row is not written while this is set. */
export const DAMAGED = savedField<boolean>("damaged");

/** `null` removes the key. */
type Entry = [key: string, value: string | null];

/** A change set as rows, in a form that is cheap to pass to another thread. */
export interface Batch {
  readonly meta: Entry[];
  readonly areas: Entry[];
  readonly versions: Entry[];
  readonly definitions: Entry[];
  readonly entities: [
    id: number,
    version: string,
    holder: number | null,
    arrival: number,
    fields: string | null,
  ][];
  readonly characters: [
    id: number,
    path: string,
    blueprint: string,
    room: number | null,
    fields: string | null,
  ][];
  readonly destroyed: readonly number[];
  readonly records: [kind: string, key: string, value: string | null][];
}

/** Names a version of a blueprint by its content. */
export const hashOf = (body: string | Uint8Array): string =>
  createHash("sha256").update(body).digest("base64url").slice(0, 16);

/** Turns change sets into batches, leaving out the blueprints that the file already has. */
export class Encoder {
  constructor(
    private stored: Definitions = { start: "", areas: new Map(), blueprints: new Map() },
    private readonly hashes = new WeakMap<Blueprint, string>(),
  ) {}

  /** The counter of ids as the file has it, if this has written one. Leaving it out spares a commit one page. */
  #counter: number | undefined;

  /** Call `confirm` once the batch is on disk. */
  encode(changes: ChangeSet): { batch: Batch; confirm(): void } {
    const { definitions, counter, destroyed } = changes;
    const batch: Batch = {
      meta: counter === this.#counter ? [] : [["counter", String(counter)]],
      areas: [],
      versions: [],
      definitions: [],
      entities: [],
      characters: [],
      destroyed,
      records: changes.records.map(({ table, key, value }) => [table, key, JSON.stringify(value) ?? null]),
    };
    const added = new Map<Blueprint, string>();
    const versionOf = (blueprint: Blueprint): string => {
      const known = this.hashes.get(blueprint) ?? added.get(blueprint);
      if (known) return known;
      const body = JSON.stringify(blueprint);
      const hash = hashOf(body);
      added.set(blueprint, hash);
      batch.versions.push([hash, body]);
      return hash;
    };
    if (definitions) {
      // No one knows any longer which files these came from. Start-up, which does, sets the fingerprint again.
      batch.meta.push(["start", definitions.start], ["fingerprint", null]);
      const { stored } = this;
      for (const [path, area] of definitions.areas)
        if (stored.areas.get(path) !== area) batch.areas.push([path, JSON.stringify(area)]);
      for (const path of stored.areas.keys())
        if (!definitions.areas.has(path)) batch.areas.push([path, null]);
      for (const each of blueprintsNotIn(definitions, stored))
        batch.definitions.push([each.path, versionOf(each)]);
      for (const { path } of blueprintsNotIn(stored, definitions))
        if (!definitions.blueprints.has(path)) batch.definitions.push([path, null]);
    }
    for (const row of changes.entities) addEntity(batch, row, versionOf);
    const confirm = (): void => {
      for (const [blueprint, hash] of added) this.hashes.set(blueprint, hash);
      this.stored = definitions ?? this.stored;
      this.#counter = counter;
    };
    return { batch, confirm };
  }
}

const lastWritten = new Map<object, string>();
const MAX_REMEMBERED = 4096;

/** Fields and blueprints are replaced, never changed, and what has just moved mostly moves again with the same ones. */
function jsonOf(value: object): string {
  const known = lastWritten.get(value);
  if (known !== undefined) return known;
  if (lastWritten.size >= MAX_REMEMBERED) lastWritten.clear();
  const json = JSON.stringify(value);
  lastWritten.set(value, json);
  return json;
}

function addEntity(batch: Batch, row: EntityRow, versionOf: (blueprint: Blueprint) => string): void {
  const { id, blueprint, holder = null, arrival } = row;
  if (row.fields?.[DAMAGED.name]) return;
  const fields = row.fields ? jsonOf(row.fields) : null;
  if (blueprint.kind === "player")
    batch.characters.push([id, blueprint.path, jsonOf(blueprint), holder, fields]);
  else batch.entities.push([id, versionOf(blueprint), holder, arrival, fields]);
}

// What each untrusted area adds to the saved world, kept up to date from the undo log of each turn.

import { createHash } from "node:crypto";
import { areaOf, type Blueprint, type Definitions } from "./blueprint.js";
import { type Budget, budgetSays, isUntrusted, requireBudget } from "./budgets.js";
import { Entity } from "./entity.js";
import { blueprintsNotIn, cachedBy, groupsOf } from "./groups.js";
import type { World } from "./world.js";

/** What the store needs for a row, besides its JSON. */
const ROW = 40;
/** A player's turn that adds no more than this, as opening a door does, may use a reserve beyond the budget. */
const SMALL_CHANGE = 256;
const RESERVE = 0.25;

const sizeOfObject = cachedBy((value: object): number => {
  let size = 2;
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item) + 1;
  else for (const [key, item] of Object.entries(value)) size += key.length + sizeOf(item) + 4;
  return size;
});

/** About the length of a value's JSON. That is not written out, as `count` and `extends` can make it huge from a short file. */
export function sizeOf(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value) + 2;
  return typeof value === "object" && value !== null ? sizeOfObject(value) : 4;
}

/** The size of all that an area's file defines. */
export const definedSize = (definitions: Definitions, area: string): number =>
  sizeOf(definitions.areas.get(area)) + sizeOf(groupsOf(definitions).get(area));

/** Names a version by its content, as the store does, which keeps one copy of versions that are alike. */
const digestOf = cachedBy((blueprint: Blueprint) =>
  createHash("sha256").update(JSON.stringify(blueprint)).digest("base64"),
);

/** A record, such as that of a saved timer, counts against the area that it names as its `payer`. */
const payerOf = (value: unknown): string | undefined => (value as { payer?: string } | undefined)?.payer;

/** An entity, the table and key of a record, or the digest of a version of a blueprint. */
type Item = Entity | string;

interface Charge {
  readonly area: string;
  readonly bytes: number;
}

/** Changes the charge for an item. `undefined` ends it. */
type Note = (item: Item, charge: Charge | undefined) => void;

class SavedBytes {
  /** For each untrusted area, the bytes besides its present definitions. */
  readonly #totals = new Map<string, number>();
  readonly #charges = new Map<Item, Charge>();
  #definitions: Definitions | undefined;

  constructor(private readonly world: World) {}

  of(area: string): number {
    return definedSize(this.world.definitions, area) + (this.#totals.get(area) ?? 0);
  }

  /** Call this between turns. It starts counting for any area that has become untrusted. */
  catchUp(): void {
    const { world } = this;
    if (this.#definitions === world.definitions) return;
    const isFirst = !this.#definitions;
    this.#definitions = world.definitions;
    // An area whose file is gone may still have clones, but it can become untrusted only while it has a file.
    const areas = isFirst ? world.undefinedPaths().map(areaOf) : [];
    const fresh = new Set(
      [...new Set([...areas, ...world.definitions.areas.keys()])].filter(
        (area) => !this.#totals.has(area) && isUntrusted(world, area),
      ),
    );
    if (!fresh.size) return;
    for (const area of fresh) this.#totals.set(area, 0);
    const note: Note = (item, charge) => this.#replace(item, charge);
    for (const area of fresh) for (const entity of world.madeFrom(area)) this.#noteEntity(entity, note);
    for (const table of world.records.tables())
      for (const [key, value] of world.records.all(table))
        if (fresh.has(payerOf(value) ?? "")) this.#noteRecord(table.name, key, note);
  }

  /**
   * Call this at the end of a turn. It charges for what the turn changed, and throws if an area grew past its budget.
   * An edit has been judged already, before its files were written.
   */
  audit(manner: "strict" | "player" | "never-refuse"): void {
    if (!this.#totals.size) return;
    const { world } = this;
    const before = this.#definitions as Definitions;
    const growth = new Map<string, number>();
    const note: Note = (item, charge) => {
      const earlier = this.#charges.get(item);
      if (earlier?.bytes === charge?.bytes && earlier?.area === charge?.area) return;
      if (earlier) growth.set(earlier.area, (growth.get(earlier.area) ?? 0) - earlier.bytes);
      if (charge) growth.set(charge.area, (growth.get(charge.area) ?? 0) + charge.bytes);
      world.journal.log(undefined, () => void this.#replace(item, earlier));
      this.#replace(item, charge);
    };
    for (const subject of new Set(world.journal.current.steps.map((step) => step.subject))) {
      if (subject instanceof Entity) this.#noteEntity(subject, note);
      else if (subject === "definitions")
        for (const old of blueprintsNotIn(before, world.definitions)) this.#noteVersion(old, note);
      else if (subject) this.#noteRecord(subject.table, subject.key, note);
    }
    if (manner === "never-refuse" || before !== world.definitions) return;
    for (const [area, bytes] of growth) {
      if (bytes <= 0 || !isUntrusted(world, area)) continue;
      const reserve = manner === "player" && bytes <= SMALL_CHANGE ? RESERVE : 0;
      requireBudget(world, SAVED_BYTES, area, 0, reserve);
    }
  }

  #noteEntity(entity: Entity, note: Note): void {
    const { blueprint } = entity;
    const area = areaOf(blueprint.path);
    const isCounted = !entity.destroyed && this.#totals.has(area);
    note(entity, isCounted ? { area, bytes: ROW + sizeOf(entity.saved) } : undefined);
    if (isCounted && blueprint !== this.world.blueprint(blueprint.path)) this.#noteVersion(blueprint, note);
  }

  /** The store keeps every version of a blueprint that it has been given until the next start, so this charge stays. */
  #noteVersion(blueprint: Blueprint, note: Note): void {
    const area = areaOf(blueprint.path);
    if (this.#totals.has(area)) note(digestOf(blueprint), { area, bytes: ROW + sizeOf(blueprint) });
  }

  #noteRecord(table: string, key: string, note: Note): void {
    const value = this.world.records.get({ name: table }, key);
    const area = payerOf(value);
    const isCounted = area !== undefined && this.#totals.has(area);
    note(`${table}\n${key}`, isCounted ? { area, bytes: ROW + key.length + sizeOf(value) } : undefined);
  }

  #replace(item: Item, charge: Charge | undefined): void {
    const earlier = this.#charges.get(item);
    if (earlier) this.#totals.set(earlier.area, (this.#totals.get(earlier.area) ?? 0) - earlier.bytes);
    if (charge) {
      this.#totals.set(charge.area, (this.#totals.get(charge.area) ?? 0) + charge.bytes);
      this.#charges.set(item, charge);
    } else this.#charges.delete(item);
  }
}

export const savedBytesIn = cachedBy((world: World) => new SavedBytes(world));

/** An area's definitions and their earlier versions, the state of its entities, and its saved timers. */
export const SAVED_BYTES: Budget = {
  name: "saved bytes",
  unit: budgetSays.savedBytes,
  limit: ({ limits }) => limits.areaBytes,
  used: (world, area) => savedBytesIn(world).of(area),
};

/** Undoes an author's edit of these areas unless they have room for it. The versions that it replaces stay saved. */
export function requireRoomForEdit(world: World, next: Definitions, areas: readonly string[]): void {
  const replaced = blueprintsNotIn(world.definitions, next);
  for (const area of areas.filter((each) => isUntrusted(world, each) || !world.definitions.areas.has(each))) {
    const kept = replaced.reduce((sum, old) => sum + (areaOf(old.path) === area ? sizeOf(old) : 0), 0);
    requireBudget(
      world,
      SAVED_BYTES,
      area,
      definedSize(next, area) - definedSize(world.definitions, area) + kept,
    );
  }
}

import type { Blueprint } from "./blueprint.js";
import type { EntityRow } from "./changes.js";
import { place } from "./containment.js";
import { DormantRooms } from "./dormant-rooms.js";
import { Entity } from "./entity.js";
import { ENTITIES, noteChange, noteRead, unnoticed } from "./readings.js";
import { atOnce, type Sliced } from "./slices.js";
import type { World } from "./world.js";

const NOTHING: ReadonlySet<Entity> = new Set();

const byAge = (a: Entity, b: Entity): number => a.id - b.id;

/**
 * Finds a world's entities by id and by blueprint. Those of a dormant room are made when a lookup first needs one,
 * so no caller can tell them from the rest.
 */
export class EntityIndex {
  /** The blueprint path of each player's character. */
  readonly playerPaths = new Set<string>();
  /** Every key that any entity's blueprint has had since the world was opened. */
  readonly seenKeys = new Set<string>();
  /** Holds every path with an instance whose blueprint is not the one defined there, so that a merge can skip the rest. */
  readonly #doubtful = new Set<string>();
  #byId = new Map<number, Entity>();
  readonly #byBlueprint = new Map<string, Set<Entity>>();
  #dormant = new DormantRooms();
  /** Entities have been made from dormant rows since `#byId` was last in order. */
  #isOutOfOrder = false;

  constructor(private readonly world: World) {}

  get size(): number {
    noteRead(this.world, ENTITIES);
    return this.#byId.size + this.#dormant.size;
  }

  withId(id: number): Entity | undefined {
    noteRead(this.world, id);
    const area = this.#dormant.areaWithId(id);
    if (area !== undefined) this.#loadArea(area);
    return this.#byId.get(id);
  }

  withPath(path: string): ReadonlySet<Entity> {
    noteRead(this.world, path);
    if (this.#dormant.size) for (const area of this.#dormant.areasWithPath(path)) this.#loadArea(area);
    return this.#byBlueprint.get(path) ?? NOTHING;
  }

  /** Oldest first. */
  all(): IterableIterator<Entity> {
    this.#loadInOrder();
    return this.loaded();
  }

  loaded(): IterableIterator<Entity> {
    noteRead(this.world, ENTITIES);
    return this.#byId.values();
  }

  paths(): IterableIterator<string> {
    noteRead(this.world, ENTITIES);
    this.#loadInOrder();
    return this.#byBlueprint.keys();
  }

  /** The paths that have instances but no definition any more. */
  orphanedPaths(): string[] {
    return [...this.#doubtful].filter((path) => this.#byBlueprint.has(path) && !this.world.blueprint(path));
  }

  outdated(): Entity[] {
    const found: Entity[] = [];
    for (const path of this.#doubtful) {
      const before = found.length;
      for (const each of this.withPath(path))
        if (each.blueprint !== this.world.blueprint(path)) found.push(each);
      if (found.length === before) this.#doubtful.delete(path);
    }
    return found.sort(byAge);
  }

  /** Takes note of blueprints that the definitions no longer have, as their instances may now be outdated. */
  noteReplaced(blueprints: readonly Blueprint[]): void {
    for (const { path } of blueprints) this.#doubtful.add(path);
  }

  add(entity: Entity): void {
    const { world, seenKeys } = this;
    const { blueprint } = entity;
    entity.destroyed = false;
    this.#noteExistence(entity);
    this.#byId.set(entity.id, entity);
    if (entity.isPlayer) this.playerPaths.add(blueprint.path);
    world.census.count(blueprint, 1);
    world.places.add(entity);
    const siblings = this.#byBlueprint.get(blueprint.path);
    if (siblings) siblings.add(entity);
    else this.#byBlueprint.set(blueprint.path, new Set([entity]));
    if (!entity.isPlayer && world.blueprint(blueprint.path) !== blueprint) this.#doubtful.add(blueprint.path);
    const { size } = seenKeys;
    for (const key in blueprint) seenKeys.add(key);
    if (seenKeys.size > size) world.reconsiderHooks();
  }

  remove(entity: Entity): void {
    const { blueprint } = entity;
    entity.destroyed = true;
    this.#noteExistence(entity);
    this.#byId.delete(entity.id);
    if (entity.isPlayer) this.playerPaths.delete(blueprint.path);
    this.world.census.count(blueprint, -1);
    this.world.places.remove(entity);
    const siblings = this.#byBlueprint.get(blueprint.path);
    siblings?.delete(entity);
    if (siblings?.size === 0) this.#byBlueprint.delete(blueprint.path);
  }

  /** Fills an empty world from saved rows, outside any transaction. */
  load(rows: readonly EntityRow[], dormant: DormantRooms): void {
    this.#dormant = dormant;
    for (const key of dormant.keys()) this.seenKeys.add(key);
    this.world.reconsiderHooks();
    this.#make(rows);
  }

  /** Makes the entities of every dormant room. Work that may go over the whole world does this first, between turns. */
  *loadAll(): Sliced {
    for (const area of this.#dormant.areas()) {
      this.#loadArea(area);
      yield;
    }
  }

  /** Makes the entities of each dormant room that holds something from an area's blueprints. */
  loadMadeFrom(area: string): void {
    for (const holder of this.#dormant.areasWithThingsOf(area)) this.#loadArea(holder);
  }

  #loadInOrder(): void {
    atOnce(this.loadAll());
    if (!this.#isOutOfOrder) return;
    this.#isOutOfOrder = false;
    this.#byId = new Map([...this.#byId.values()].sort(byAge).map((entity) => [entity.id, entity]));
  }

  /** This is no change to the world, so it is not undone. Instances stay oldest first, as if all had been loaded at once. */
  #loadArea(area: string): void {
    const made = unnoticed(() => this.#make(this.#dormant.take(area)));
    this.#isOutOfOrder ||= made.length > 0;
    for (const path of new Set(made.map(({ blueprint }) => blueprint.path))) {
      const siblings = this.#byBlueprint.get(path) as Set<Entity>;
      if (siblings.size > 1) this.#byBlueprint.set(path, new Set([...siblings].sort(byAge)));
    }
  }

  #make(rows: readonly EntityRow[]): Entity[] {
    const made = rows.map(({ id, blueprint, fields }) => {
      const entity = new Entity(this.world, id, blueprint);
      entity.saved = fields;
      this.add(entity);
      return entity;
    });
    for (const row of rows.toSorted((a, b) => a.arrival - b.arrival)) {
      const entity = this.#byId.get(row.id) as Entity;
      const holder = row.holder === undefined ? undefined : this.#byId.get(row.holder);
      if (entity.isPlayer) entity.parkedIn = holder;
      else place(entity, holder, row.arrival);
    }
    return made;
  }

  #noteExistence({ id, blueprint }: Entity): void {
    const { world } = this;
    if (world.signals) for (const key of [id, blueprint.path, ENTITIES]) noteChange(world, key);
  }
}

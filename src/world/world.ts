import { isConfined } from "./authority.js";
import type { Blueprint, Definitions } from "./blueprint.js";
import { areaOf } from "./blueprint.js";
import {
  judgeCreation,
  judgeDestruction,
  judgeField,
  judgeMove,
  judgeRebase,
  judgeRecord,
  OutOfBounds,
} from "./bounds.js";
import { BY_ENGINE, type Cause } from "./cause.js";
import { Census } from "./census.js";
import { place, reshape } from "./containment.js";
import { Entity } from "./entity.js";
import { EntityIndex } from "./entity-index.js";
import { COPY, type Field, managedFields } from "./fields.js";
import { blueprintsNotIn, groupsOf } from "./groups.js";
import { Journal } from "./journal.js";
import { requireJson } from "./json.js";
import { type LeftOut, leftOutBy, NOTHING_LEFT_OUT } from "./left-out.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { copyAround, Places } from "./places.js";
import { ENTITIES, HOOKS, noteChange, noteRead, type Source, USERS } from "./readings.js";
import { Records } from "./records.js";
import { type ExtensionPoint, Registry } from "./registry.js";
import { WorkMeter } from "./work.js";

/** Every entity, and the only way to change one. Each change is logged in the running transaction. */
export class World {
  /** @internal The world that was opened last, for an expansion that no one in particular asks for. */
  static latest: WeakRef<World> | undefined;
  /** The log of the running transaction, by which a turn that is refused is undone. */
  readonly journal = new Journal();
  /** Charge it for anything that a player can make long, and the turn is refused when it has done too much. */
  readonly work = new WorkMeter();
  /** The rows of the saved tables, which hold state that belongs to no one entity. */
  readonly records = new Records(this.journal, (table, key) => {
    if (this.bounds) judgeRecord(this.bounds, table, key);
  });
  /** @internal Counts what each area has made, against its limits. */
  readonly census = new Census(this);
  /** Keeps track of the copies of rooms, and of the rooms that were made in play. */
  readonly places = new Places(this);
  /** @internal */
  readonly index = new EntityIndex(this);
  /** What the area files define: the areas, the blueprints and the start room. `define` replaces it. */
  definitions: Definitions = { start: "", areas: new Map(), blueprints: new Map() };
  /** The features and verbs that its area files do without. */
  leftOut: LeftOut = NOTHING_LEFT_OUT;
  /** Why what is being done now is being done. */
  cause: Cause = BY_ENGINE;
  /** The chance that turns draw on, which an ospec's `[random]` needs outside any turn too. The engine supplies its own. */
  random: () => number = Math.random;
  /** The area that is the cause, if it is confined. Each change is then judged by what such an area may do. */
  bounds: string | undefined;
  /** The last id or arrival number given out. */
  counter = 0;
  /** @internal Which feeds have looked what up in it. */
  signals: Source["signals"] = undefined;
  readonly #registries: Registry<unknown>[] = [];
  #online = new Map<Entity, number>();

  constructor(
    /** The limits that the operator has set, or else the defaults. */
    readonly limits: Limits = DEFAULT_LIMITS,
  ) {
    World.latest = new WeakRef(this);
  }

  /** All that modules have added to an extension point. Add to it with `api.add`. */
  registry<T>(point: ExtensionPoint<T>): Registry<T> {
    this.#registries[point.slot] ??= new Registry(this.leftOut);
    return this.#registries[point.slot] as Registry<T>;
  }

  /**
   * Runs `work` with another cause. Listeners and later turns that it sets off have that cause too. A confined area
   * stays the cause of whatever it has another area's rules do, so that it cannot borrow their authority.
   */
  causedBy<T>(cause: Cause, work: () => T): T {
    const { cause: outer, bounds } = this;
    if (bounds && cause.by === "area") return work();
    this.cause = cause;
    this.bounds =
      cause.by === "area" && (cause.wasConfined || isConfined(this, cause.area)) ? cause.area : undefined;
    try {
      return work();
    } finally {
      this.cause = outer;
      this.bounds = bounds;
    }
  }

  /** Runs the engine's own upkeep, which no area answers for even if one set it off. Nothing that it changes is judged. */
  asUpkeep<T>(work: () => T): T {
    return this.bounds ? this.causedBy(BY_ENGINE, work) : work();
  }

  /** Whether any entity's blueprint has had this property since the world was opened. */
  hasSeen(property: string): boolean {
    return this.index.seenKeys.has(property);
  }

  /** @internal Has each optional hook asked again whether it is needed. */
  reconsiderHooks(): void {
    for (const registry of this.#registries) registry?.reconsider();
    noteChange(this, HOOKS);
  }

  /**
   * @internal Makes the running reading depend on the definitions and the registries, whose own reads are too many to
   * note.
   */
  dependOnHooks(): void {
    noteRead(this, HOOKS);
  }

  /** @internal Brings `leftOut` and the registries into line with the definitions. */
  followWithout(): void {
    const leftOut = leftOutBy(this.definitions, this.leftOut);
    if (leftOut === this.leftOut) return;
    this.leftOut = leftOut;
    for (const registry of this.#registries) registry?.leaveOut(leftOut);
  }

  /** The blueprint that the area files now define at a full path, such as `/lab/apple`. */
  blueprint(path: string): Blueprint | undefined {
    return this.definitions.blueprints.get(path);
  }

  /** The entity with this id, unless it has been destroyed. */
  entity(id: number): Entity | undefined {
    return this.index.withId(id);
  }

  /** Every entity. This loads all the rooms that are not in memory yet, which is slow in a large world. */
  entities(): IterableIterator<Entity> {
    return this.index.all();
  }

  /** The entities that are in memory, which include all that have been read or changed since the start. */
  loadedEntities(): IterableIterator<Entity> {
    return this.index.loaded();
  }

  /** How many entities there are. */
  get size(): number {
    return this.index.size;
  }

  /** All that was made from any version of a blueprint. */
  instances(path: string): ReadonlySet<Entity> {
    return this.index.withPath(path);
  }

  /** The blueprint paths that have instances. */
  instancePaths(): IterableIterator<string> {
    return this.index.paths();
  }

  /** All that was made from the blueprints of one area, wherever it is now. */
  madeFrom(area: string): Entity[] {
    const defined =
      groupsOf(this.definitions)
        .get(area)
        ?.map(({ path }) => path) ?? [];
    const others = this.undefinedPaths().filter((path) => areaOf(path) === area);
    return [...defined, ...others].flatMap((path) => [...this.instances(path)]);
  }

  /**
   * The paths that have instances but that no file defines: the players', and those of things whose definition has
   * gone.
   */
  undefinedPaths(): string[] {
    return [...this.index.orphanedPaths(), ...this.index.playerPaths];
  }

  /** The one room, door or character with this path. It is the original, and never a copy. */
  find(path: string): Entity | undefined {
    for (const entity of this.instances(path)) if (entity.isClone || !entity.get(COPY)) return entity;
    return undefined;
  }

  /** The room that new characters wake in. */
  get startRoom(): Entity {
    const room = this.find(this.definitions.start);
    if (!room) throw new Error(`The start room ${this.definitions.start} does not exist.`);
    return room;
  }

  /** Every player's character, connected or not. */
  players(): Entity[] {
    noteRead(this, ENTITIES);
    return [...this.index.playerPaths].flatMap((path) => this.find(path) ?? []);
  }

  /** The connected players, in order of login. */
  users(): Entity[] {
    noteRead(this, USERS);
    return [...this.#online.keys()];
  }

  /** Whether an entity is a player who is connected. */
  isOnline(entity: Entity): boolean {
    noteRead(this, entity);
    return this.#online.has(entity);
  }

  /** Replaces the definitions. Entities keep the versions that they have until `rebase`. */
  define(definitions: Definitions): void {
    this.#requireUnbounded("change the definitions");
    const before = this.definitions;
    this.journal.log("definitions", () => void this.#redefine(before));
    this.#redefine(definitions);
  }

  /** The entities, other than players, whose blueprint is not the one that is now defined at its path. Oldest first. */
  outdated(): Entity[] {
    return this.index.outdated();
  }

  /** Makes one empty entity. `spawn` also gives it its contents. */
  create(blueprint: Blueprint, env?: Entity, copy = env && copyAround(env)): Entity {
    this.census.requireRoomFor(blueprint);
    if (this.bounds) judgeCreation(this.bounds, blueprint, env);
    const entity = new Entity(this, ++this.counter, blueprint);
    if (copy !== undefined) entity.saved = { [COPY.name]: copy };
    this.journal.log(entity, () => {
      place(entity, undefined, 0);
      this.index.remove(entity);
    });
    this.index.add(entity);
    place(entity, env, entity.id);
    this.journal.stamp(entity);
    return entity;
  }

  /**
   * Puts a thing or a player inside another entity. It asks no checks and tells no one, so do both yourself, or perform
   * an action. It throws if the entity would end up inside itself.
   */
  move(entity: Entity, to: Entity): void {
    if (entity === to || to.isWithin(entity)) throw new Error(`${entity.path} cannot go inside itself.`);
    if (entity.destroyed || to.destroyed) throw new Error(`${entity.path} or ${to.path} no longer exists.`);
    if (!entity.isClone && !entity.isPlayer) throw new Error(`${entity.path} cannot be moved.`);
    if (this.bounds) {
      judgeMove(this.bounds, entity, to);
      // What a move clears by itself is part of the move.
      this.asUpkeep(() => this.move(entity, to));
      return;
    }
    if (entity.blueprint.enterable && !to.isRoom) this.setDown(entity);
    for (const { field, clearedOnMove } of managedFields())
      if (clearedOnMove) this.set(entity, field, undefined);
    this.journal.stamp(entity);
    if (entity.parkedIn) this.#relocate(entity, undefined, to, true);
    else this.#relocate(entity, to, undefined, true);
    this.journal.stamp(entity);
  }

  /** Leaves in its room the players who are in a thing, connected or not, as it is about to be no place for them. */
  setDown(enclosure: Entity): void {
    const room = enclosure.env;
    if (!room?.isRoom) return;
    this.work.spend(this.index.playerPaths.size);
    for (const player of this.players())
      if ((player.env ?? player.parkedIn) === enclosure) this.asUpkeep(() => this.move(player, room));
  }

  /** Destroys an entity and all that it holds, which may not include a character. */
  destroy(entity: Entity): void {
    if (entity.blueprint.enterable) this.setDown(entity);
    const inside = entity.descendants();
    if (this.bounds) judgeDestruction(this.bounds, [entity, ...inside]);
    if (this.isOnline(entity) || inside.some((inner) => inner.isPlayer)) {
      throw new Error(`Destroying ${entity.path} would destroy a connected player.`);
    }
    this.journal.stamp(entity);
    for (const doomed of [entity, ...inside].reverse()) {
      this.#relocate(doomed, undefined, undefined, true);
      this.journal.log(doomed, () => void this.index.add(doomed));
      this.index.remove(doomed);
    }
  }

  /** Sets a field of an entity. `undefined` clears it. The value of a saved field must be JSON. */
  set<T>(entity: Entity, field: Field<T>, value: T | undefined): void {
    const before = entity.get(field);
    if (before === value) return;
    if (this.bounds) judgeField(this.bounds, entity, field, value);
    if (!field.saved) {
      entity.passing ??= [];
      const passing = entity.passing;
      this.journal.log(undefined, () => {
        passing[field.slot] = before;
        noteChange(entity, field.slot);
      });
      passing[field.slot] = value;
      noteChange(entity, field.slot);
      return;
    }
    requireJson(field.name, value);
    const saved = entity.saved;
    this.journal.log(entity, () => {
      entity.saved = saved;
    });
    entity.saved = { ...saved, [field.name]: value };
    this.journal.stamp(entity);
  }

  /** Gives an entity another blueprint, or another version of its own. Its place, contents and state stay. */
  rebase(entity: Entity, blueprint: Blueprint): void {
    const swap = (next: Blueprint): undefined => {
      this.index.remove(entity);
      reshape(entity, next);
      this.index.add(entity);
    };
    const before = entity.blueprint;
    if (before === blueprint) return;
    if (this.bounds) judgeRebase(this.bounds, entity, blueprint);
    this.journal.log(entity, () => swap(before));
    swap(blueprint);
    this.journal.stamp(entity);
  }

  /** Brings a character into the room it was parked in. Being connected is not saved, so this writes nothing. */
  wake(player: Entity): void {
    this.#requireUnbounded("connect a player");
    this.journal.log(undefined, () => void this.#online.delete(player));
    this.#online.set(player, ++this.counter);
    this.#noteLogin(player);
    if (player.parkedIn) this.#relocate(player, player.parkedIn, undefined, false);
  }

  /** Takes a character out of sight, with all that it carries. */
  park(player: Entity): void {
    this.#requireUnbounded("disconnect a player");
    const login = this.#online.get(player);
    if (login !== undefined) {
      this.journal.log(undefined, () => {
        this.#online = new Map([...this.#online, [player, login] as const].sort((a, b) => a[1] - b[1]));
      });
      this.#online.delete(player);
      this.#noteLogin(player);
    }
    if (player.env) this.#relocate(player, undefined, player.env, false);
  }

  #noteLogin(player: Entity): void {
    const note = (): undefined => {
      noteChange(this, player);
      noteChange(this, USERS);
    };
    this.journal.log(undefined, note);
    note();
  }

  #requireUnbounded(what: string): void {
    if (this.bounds) throw new OutOfBounds(this.bounds, what);
  }

  #redefine(definitions: Definitions): void {
    const before = this.definitions;
    this.definitions = definitions;
    this.index.noteReplaced(blueprintsNotIn(before, definitions));
    this.followWithout();
    this.reconsiderHooks();
  }

  #relocate(entity: Entity, to: Entity | undefined, parkedIn: Entity | undefined, saved: boolean): void {
    const { env, arrival, parkedIn: wasParkedIn } = entity;
    this.journal.log(saved ? entity : undefined, () => {
      place(entity, env, arrival);
      entity.parkedIn = wasParkedIn;
      return env;
    });
    place(entity, to, ++this.counter);
    entity.parkedIn = parkedIn;
  }
}

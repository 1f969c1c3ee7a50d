import type { Blueprint, Closure, Exit } from "./blueprint.js";
import { EXIT_CHANGES, type Field, LOCKED, OPEN, ROLE } from "./fields.js";
import { bitsOf } from "./key-bits.js";
import { noteChange, noteRead, type Source } from "./readings.js";
import { wouldTrap } from "./settled.js";
import type { World } from "./world.js";

const NOTHING: ReadonlySet<Entity> = new Set();

/** The keys of an entity's signals. A saved field's is its name, and a transient one's is its slot. */
const [PLACE, BLUEPRINT, LOAD, DESTROYED, ALL_SAVED] = [-1, -2, -3, -4, -5];
export const [CONTENTS, OCCUPANTS] = [-6, -7];

export type Fields = Readonly<Record<string, unknown>>;

/**
 * An entity is a room, door, thing or character in the running world. Read it freely, but change it only through its
 * `World`.
 */
export class Entity {
  /** A number that grows each time it is moved. The contents of its `env` are in this order. */
  arrival = 0;
  /** @internal On an outermost entity: the last transaction that changed anything saved within it. */
  changedIn = 0;
  /** @internal The values of its transient fields, by slot. */
  passing: unknown[] | undefined = undefined;
  /** @internal Its contents by each of their ids. Made on demand, and only for one that holds many. */
  heldById: Map<string, Set<Entity>> | undefined = undefined;
  /**
   * @internal Goes up whenever it or anything inside it changes blueprint, and whenever anything inside it comes or
   * goes.
   */
  revision = 0;
  /** @internal Which feeds have read which of its parts. The accessors below keep this. */
  signals: Source["signals"] = undefined;
  #blueprint!: Blueprint;
  /** These repeat what the blueprint says, since they are read hundreds of times in a turn. */
  #kind!: Blueprint["kind"];
  #isLiving = false;
  #blueprintBits = 0;
  #savedBits = 0;
  #env: Entity | undefined = undefined;
  #parkedIn: Entity | undefined = undefined;
  #load = 0;
  #destroyed = false;
  #saved: Fields | undefined = undefined;
  #held: Set<Entity> | undefined = undefined;
  #heldLiving: Set<Entity> | undefined = undefined;
  #heldEnterable: Set<Entity> | undefined = undefined;

  constructor(
    /** The world that it is in, through which it is changed. */
    readonly world: World,
    /** Its number, which is never used twice. 0 marks the stand-in for a blueprint. */
    readonly id: number,
    blueprint: Blueprint,
  ) {
    this.blueprint = blueprint;
  }

  /** The definition that it was made from, with the keys that its area file gives it. */
  get blueprint(): Blueprint {
    noteRead(this, BLUEPRINT);
    return this.#blueprint;
  }

  set blueprint(value: Blueprint) {
    this.#blueprint = value;
    this.#kind = value.kind;
    this.#isLiving = value.living === true;
    this.#blueprintBits = bitsOf(value);
    noteChange(this, BLUEPRINT);
  }

  /**
   * What it is directly in: a room, a container or whoever carries it. A room has none, and nor has a player who is not
   * connected.
   */
  get env(): Entity | undefined {
    noteRead(this, PLACE);
    return this.#env;
  }

  set env(value: Entity | undefined) {
    this.#env = value;
    noteChange(this, PLACE);
  }

  /** The room that a character who is not connected will wake in. */
  get parkedIn(): Entity | undefined {
    noteRead(this, PLACE);
    return this.#parkedIn;
  }

  set parkedIn(value: Entity | undefined) {
    this.#parkedIn = value;
    noteChange(this, PLACE);
  }

  /** The weight of all that it holds, to any depth. */
  get load(): number {
    noteRead(this, LOAD);
    return this.#load;
  }

  set load(value: number) {
    this.#load = value;
    noteChange(this, LOAD);
  }

  /** Whether it has been destroyed. Ask this of any entity that you have kept from an earlier turn. */
  get destroyed(): boolean {
    noteRead(this, DESTROYED);
    return this.#destroyed;
  }

  set destroyed(value: boolean) {
    this.#destroyed = value;
    noteChange(this, DESTROYED);
  }

  /** @internal Its contents. The set is made when it is first needed. */
  get held(): Set<Entity> | undefined {
    noteRead(this, CONTENTS);
    return this.#held;
  }

  /** @internal */
  set held(value: Set<Entity> | undefined) {
    this.#held = value;
    noteChange(this, CONTENTS);
  }

  /** @internal The living among its contents. The set is made when it is first needed. */
  get heldLiving(): Set<Entity> | undefined {
    noteRead(this, OCCUPANTS);
    return this.#heldLiving;
  }

  /** @internal */
  set heldLiving(value: Set<Entity> | undefined) {
    this.#heldLiving = value;
    noteChange(this, OCCUPANTS);
  }

  /** Those of its contents that someone can get into, such as boats. There may be no set if it has none. */
  get heldEnterable(): Set<Entity> | undefined {
    noteRead(this, OCCUPANTS);
    return this.#heldEnterable;
  }

  set heldEnterable(value: Set<Entity> | undefined) {
    this.#heldEnterable = value;
    noteChange(this, OCCUPANTS);
  }

  /** The values of its saved fields, by name. Use `get` to read one. */
  get saved(): Fields | undefined {
    noteRead(this, ALL_SAVED);
    return this.#saved;
  }

  set saved(value: Fields | undefined) {
    const before = this.#saved;
    this.#saved = value;
    this.#savedBits = bitsOf(value);
    if (!this.signals) return;
    for (const name in { ...before, ...value }) if (before?.[name] !== value?.[name]) noteChange(this, name);
    noteChange(this, ALL_SAVED);
  }

  /** The value of one of its fields, or `undefined` if that is not set. Change it with `world.set`. */
  get<T>(field: Field<T>): T | undefined {
    noteRead(this, field.saved ? field.name : field.slot);
    if (!field.saved) return this.passing?.[field.slot] as T | undefined;
    return this.#savedBits & field.bit ? (this.#saved?.[field.name] as T | undefined) : undefined;
  }

  /** @internal False if its blueprint surely lacks the key that has this bit. A component's `of` asks this first. */
  mayHaveKey(bit: number): boolean {
    noteRead(this, BLUEPRINT);
    return (this.#blueprintBits & bit) !== 0;
  }

  /** Whether it is a room, a door, a thing or a player. A character who is not a player is a thing. */
  get kind(): Blueprint["kind"] {
    noteRead(this, BLUEPRINT);
    return this.#kind;
  }

  /** What it directly holds, in order of arrival. */
  get contents(): ReadonlySet<Entity> {
    return this.held ?? NOTHING;
  }

  /** The living among its contents, and those in a boat or the like there. It costs the same however cluttered the room. */
  get occupants(): ReadonlySet<Entity> {
    if (!this.heldEnterable?.size || !this.isRoom) return this.heldLiving ?? NOTHING;
    return new Set([this, ...this.heldEnterable].flatMap((holder) => [...(holder.heldLiving ?? [])]));
  }

  /** The boat, cupboard or the like that someone has got into. */
  get enclosure(): Entity | undefined {
    const { env } = this;
    return env?.kind === "thing" && env.blueprint.enterable && this.isLiving ? env : undefined;
  }

  /** The path that names it alone, such as `/lab/blue`, `/lab/apple#7` or `/players/devo`. */
  get path(): string {
    return this.isClone ? `${this.blueprint.path}#${this.id}` : this.blueprint.path;
  }

  /** Its name as players read it, with any article: "an apple". */
  get name(): string {
    return this.blueprint.name;
  }

  /** Whether it is a thing that was made from a blueprint, and not a room, a door, a player or a stand-in. */
  get isClone(): boolean {
    return this.kind === "thing" && this.id !== 0;
  }

  /** Whether it is a room. */
  get isRoom(): boolean {
    return this.kind === "room";
  }

  /** Whether it is a player's character, connected or not. */
  get isPlayer(): boolean {
    return this.kind === "player";
  }

  /** Whether it is a player, or a thing whose blueprint says `living`. */
  get isLiving(): boolean {
    noteRead(this, BLUEPRINT);
    return this.#isLiving;
  }

  /** Whether it is a player with the role of builder or admin. An author is not one. */
  get isBuilder(): boolean {
    const role = this.get(ROLE);
    return role === "builder" || role === "admin";
  }

  /** Whether it is a clone that was made before its blueprint was last changed and reloaded. */
  get isStale(): boolean {
    const current = this.world.blueprint(this.blueprint.path);
    return this.isClone && current !== undefined && current !== this.blueprint && !this.blueprint.ownKeys;
  }

  /** A room's exits as they are now: those of its blueprint, with any `EXIT_CHANGES`. */
  get exits(): readonly Exit[] | undefined {
    const changes = this.get(EXIT_CHANGES);
    const { exits } = this.blueprint;
    if (!changes) return exits;
    const byName = new Map([...(exits ?? []).map((exit) => [exit.name, exit] as const), ...changes]);
    return [...byName.values()].filter((exit) => exit !== null);
  }

  /** The lid of a container, or the door itself. */
  get closure(): Closure | undefined {
    return this.blueprint.container ?? this.blueprint.door;
  }

  /** Whether it is a container or a door that is now closed. */
  get isClosed(): boolean {
    const closure = this.closure;
    if (closure === undefined || (this.get(OPEN) ?? closure.open)) return false;
    // No one could open one that has no lid.
    return this.blueprint.container?.closable !== false || !wouldTrap(this);
  }

  /** Whether it is a container or a door that is now closed and locked. */
  get isLocked(): boolean {
    return this.isClosed && (this.get(LOCKED) ?? this.closure?.locked ?? false) && !wouldTrap(this);
  }

  /** Its own weight and that of all it holds. */
  get weight(): number {
    return (this.blueprint.weight ?? 1) + this.load;
  }

  /** The room that it is in at any depth, or else whatever is outermost. */
  get outermost(): Entity {
    let outer: Entity = this;
    while (outer.env) outer = outer.env;
    return outer;
  }

  /** Whether it is inside `holder`, at any depth. Nothing is within itself. */
  isWithin(holder: Entity): boolean {
    for (let outer = this.env; outer; outer = outer.env) if (outer === holder) return true;
    return false;
  }

  /** What it is in, from the outside inwards. */
  holders(): Entity[] {
    const holders: Entity[] = [];
    for (let outer = this.env; outer; outer = outer.env) holders.push(outer);
    this.world.work.spend(2 * holders.length);
    return holders.reverse();
  }

  /** All that it holds, nearest first. */
  descendants(): Entity[] {
    const found = [...this.contents];
    for (const entity of found) for (const inner of entity.contents) found.push(inner);
    return found;
  }

  /** Its path and name, which are all that a log or a client is sent of it. */
  toJSON(): { path: string; name: string } {
    return { path: this.path, name: this.name };
  }
}

// Rooms and doors besides those that the area files define: copies of an area's, and those that a module makes.
// A copy of a room shares its blueprint, and so its path, with the original. Code that follows a path to a room must
// therefore say where it is looking from, which is what `placeFrom` does.

import { areaOf, type Blueprint, type Definitions } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { COPY } from "./fields.js";
import { cachedBy, type Group, groupsOf } from "./groups.js";
import { ENTITIES, noteRead } from "./readings.js";
import { extensionPoint, type OptionalHook } from "./registry.js";
import type { World } from "./world.js";

const NOTHING: ReadonlySet<Entity> = new Set();
/** Only this many copies keep an index by path, so that one which nobody has been in lately takes no memory for it. */
const MAX_INDEXED = 256;

type Sets<Key> = Map<Key, Set<Entity>>;

function addTo<Key>(sets: Sets<Key>, key: Key, entity: Entity): void {
  if (!sets.get(key)?.add(entity)) sets.set(key, new Set([entity]));
}

function removeFrom<Key>(sets: Sets<Key>, key: Key, entity: Entity): void {
  if (sets.get(key)?.delete(entity) && !sets.get(key)?.size) sets.delete(key);
}

export const isPlace = ({ kind }: Blueprint): boolean => kind === "room" || kind === "door";

/** A world's index of what was made in each copy, and of the rooms and doors that no file defines. */
export class Places {
  readonly #byCopy: Sets<number> = new Map();
  readonly #byPath = new Map<number, Sets<string>>();
  readonly #madeByArea: Sets<string> = new Map();

  constructor(private readonly world: World) {}

  get hasCopies(): boolean {
    return this.#byCopy.size > 0;
  }

  /** Whether the only rooms and doors are those that the files define. */
  get isEmpty(): boolean {
    return !this.hasCopies && !this.#madeByArea.size;
  }

  /** The rooms and doors of a copy. */
  inCopy(copy: number): Entity[] {
    noteRead(this.world, ENTITIES);
    return [...(this.#byCopy.get(copy) ?? NOTHING)].filter(({ blueprint }) => isPlace(blueprint));
  }

  /** The rooms and doors that were made in play under an area's path, outside any copy. */
  madeIn(area: string): Entity[] {
    noteRead(this.world, ENTITIES);
    return [...(this.#madeByArea.get(area) ?? NOTHING)].filter(({ path }) => !this.world.blueprint(path));
  }

  /** All that was made in a copy from the blueprint at a path, wherever it is now. */
  at(copy: number, path: string): ReadonlySet<Entity> {
    noteRead(this.world, path);
    let index = this.#byPath.get(copy);
    if (!index) {
      index = new Map();
      for (const entity of this.#byCopy.get(copy) ?? NOTHING) addTo(index, entity.blueprint.path, entity);
      if (this.#byPath.size >= MAX_INDEXED) this.#byPath.delete(this.#byPath.keys().next().value as number);
      this.#byPath.set(copy, index);
    }
    return index.get(path) ?? NOTHING;
  }

  add(entity: Entity): void {
    const { blueprint } = entity;
    const copy = entity.get(COPY);
    if (copy !== undefined) this.#update(addTo, copy, entity);
    else if (isPlace(blueprint) && !this.world.blueprint(blueprint.path))
      addTo(this.#madeByArea, areaOf(blueprint.path), entity);
  }

  remove(entity: Entity): void {
    const copy = entity.get(COPY);
    if (copy !== undefined) this.#update(removeFrom, copy, entity);
    else if (isPlace(entity.blueprint)) removeFrom(this.#madeByArea, areaOf(entity.path), entity);
  }

  #update(change: typeof addTo, copy: number, entity: Entity): void {
    change(this.#byCopy, copy, entity);
    const index = this.#byPath.get(copy);
    if (index) change(index, entity.blueprint.path, entity);
  }
}

/** The number of the copy that something is in, if it is in one. A character who is not connected is where it will wake. */
export function copyAround(entity: Entity): number | undefined {
  const { outermost } = entity;
  return (outermost.parkedIn?.outermost ?? outermost).get(COPY);
}

/** Decides which copy of an area is someone's own. It only reads. */
export interface CopyChooser extends OptionalHook {
  readonly name: string;
  /** Their copy of this room or door, if they have one yet. */
  ownPlace(who: Entity, original: Entity): Entity | undefined;
}
export const COPY_CHOOSERS = extensionPoint<CopyChooser>("copy-choosers", ({ name }) => name);

/**
 * Finds the room or door at a path, as it is meant where `near` is. Within a copy, that is the copy's own. A path that
 * leads into a copied area from outside means the copy of `who`, if they have one. Any other means the original.
 */
export function placeFrom(near: Entity, path: string, who?: Entity): Entity | undefined {
  const { world } = near;
  if (!world.places.hasCopies) return world.find(path);
  const copy = copyAround(near);
  const [own] = copy === undefined ? NOTHING : world.places.at(copy, path);
  const original = own ? undefined : world.find(path);
  if (!original || !who || areaOf(path) === areaOf(near.outermost.blueprint.path)) return own ?? original;
  return world.registry(COPY_CHOOSERS).all()[0]?.ownPlace(who, original) ?? original;
}

/** The clones of a thing that were made in a copy, or with no copy, those made outside all. Limits count these. */
export function clonesOf(world: World, path: string, copy: number | undefined): ReadonlySet<Entity> {
  if (copy !== undefined) return world.places.at(copy, path);
  const all = world.instances(path);
  return world.places.hasCopies ? new Set([...all].filter((each) => each.get(COPY) === undefined)) : all;
}

const copiedOf = cachedBy((group: Group): readonly Blueprint[] => {
  const rooms = group.filter(({ kind }) => kind === "room");
  const paths = new Set(rooms.map(({ path }) => path));
  const exits = rooms.flatMap((room) => room.exits ?? []);
  const inner = new Set(exits.map(({ door }) => door));
  for (const { door, to } of exits) if (to && !paths.has(to)) inner.delete(door);
  return [...rooms, ...group.filter(({ kind, path }) => kind === "door" && inner.has(path))];
});

/** What a copy of an area is made of. A door to the outside is not copied, since both of its sides must agree. */
export function copiedPlaces(definitions: Definitions, area: string): readonly Blueprint[] {
  const group = groupsOf(definitions).get(area);
  return group ? copiedOf(group) : [];
}

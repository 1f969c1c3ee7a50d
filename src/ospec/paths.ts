import { fold } from "../text/grammar.js";
import { homeAreaOf, mayBuild } from "../world/authority.js";
import { areaOf, type Blueprint, type Definitions } from "../world/blueprint.js";
import { Entity } from "../world/entity.js";
import { cachedBy } from "../world/groups.js";
import { copyAround, isPlace, placeFrom } from "../world/places.js";
import { canSee } from "../world/sight.js";
import type { World } from "../world/world.js";
import { IGNORE_CLONES, MATCH_BLUEPRINTS, PATHS_IN_SIGHT, type Scope, STALE_CLONES } from "./match.js";

/** Each segment is the plain pieces between its wildcards. */
type Segments = readonly (readonly string[])[];

/** Greedy and without backtracking, so that many wildcards cost no more than one. */
function fitsSegment(pieces: readonly string[], segment: string): boolean {
  const first = pieces[0] ?? "";
  const last = pieces.at(-1) ?? "";
  if (pieces.length === 1) return segment === first;
  if (!segment.startsWith(first)) return false;
  let at = first.length;
  for (let i = 1; i < pieces.length - 1; i++) {
    const piece = pieces[i] ?? "";
    at = segment.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return segment.length - last.length >= at && segment.endsWith(last);
}

/** Makes a typed file path absolute: `~` is the asker's home, and a bare path is in the area they stand in. */
export function absolutePath(path: string, who: Entity | undefined): string {
  if (path.startsWith("/") || !who) return path;
  if (/^~(?:\/|$)/.test(path)) return homeAreaOf(who) + path.slice(1);
  if (path.startsWith("~")) return `/home/${path.slice(1)}`;
  return `${areaOf(fold(who.outermost.blueprint.path))}/${path}`;
}

/**
 * A path as a key spells it. The backslashes that an ospec needs before a dot or a comma are no part of it. To a builder,
 * a number that is no key of their area is that of any area, as an imported room's vnum is.
 */
export function keyPath(typed: string, who: Entity): string {
  const { world } = who;
  const path = absolutePath(fold(typed).replace(/\\(.)/gsu, "$1"), who);
  if (!/^\d+$/.test(typed) || !who.isBuilder || world.blueprint(path)) return path;
  const paths = [...world.definitions.areas.keys()].map((area) => `${area}/${typed}`);
  return paths.find((each) => world.blueprint(each)) ?? path;
}

const WORK_PER_PATH = 4;
const WORK_PER_COMPARISON = 8;
const MAX_PATTERNS_KEPT = 16;

/** A path with its instances. The world keeps one set for a path for as long as that has any, so only an empty one is out of date. */
interface Source {
  readonly path: string;
  readonly defined?: Blueprint;
  instances?: ReadonlySet<Entity>;
}

/** What each recent pattern fits. Looking up every path again would be most of the cost of a query over a whole world. */
const fittingIn = cachedBy((_: World) => cachedBy((_: Definitions) => new Map<string, Source[]>()));

const sourceOf = (defined: Blueprint): Source => ({ path: defined.path, defined, instances: undefined });

const standIns = new WeakMap<Blueprint, Entity>();

/** What a path term names. */
export class PathPattern {
  readonly hasWildcard: boolean;
  readonly #segments: Segments;
  readonly #cloneId: number | undefined;

  constructor(
    pattern: string,
    private readonly scope: Scope,
  ) {
    const [, path = pattern, id] = /^((?:[^\\#]|\\.)*)#(\d+)$/s.exec(pattern) ?? [];
    scope.world.work.spend(40 + 6 * pattern.length);
    this.#cloneId = id === undefined ? undefined : Number(id);
    const segments: string[][] = path ? [[""]] : [];
    for (const [token] of (path && absolutePath(path, scope.who)).matchAll(/\\.|\*+|./gsu)) {
      const pieces = segments.at(-1) as string[];
      if (token === "/") segments.push([""]);
      else if (token.startsWith("*")) pieces.push("");
      else pieces[pieces.length - 1] += token.replace(/^\\/, "");
    }
    this.#segments = segments;
    this.hasWildcard = segments.some((pieces) => pieces.length > 1);
  }

  names(entity: Entity): boolean {
    if (!this.#isOpen(entity)) return false;
    if (this.#cloneId !== undefined) {
      return (
        entity.id === this.#cloneId &&
        entity.isClone &&
        (!this.#segments.length || this.#fits(entity.blueprint.path))
      );
    }
    return this.#admits(entity) && this.#fits(entity.blueprint.path);
  }

  /** What it names in the whole world. It stops once it has as many as are wanted, though more may come back. */
  everywhere(want: number): Entity[] {
    const { world } = this.scope;
    const found: Entity[] = [];
    if (this.#cloneId !== undefined) {
      const entity = world.entity(this.#cloneId);
      return entity && this.names(entity) ? [entity] : found;
    }
    const exact = this.#segments.map((pieces) => pieces.join("*")).join("/");
    if (!this.hasWildcard && (world.blueprint(exact) || world.find(exact))) {
      this.#gather(found, { path: exact, defined: world.blueprint(exact) }, want);
      return found;
    }
    for (const source of this.#definedOnes(want)) {
      this.#gather(found, source, want);
      if (found.length >= want) return found;
    }
    for (const path of world.undefinedPaths()) if (this.#fits(path)) this.#gather(found, { path }, want);
    return found;
  }

  /** The work is charged whether or not the answer was known. A search for the first match goes no further than it must. */
  #definedOnes(want: number): Iterable<Source> {
    const { definitions, work } = this.scope.world;
    if (want !== Infinity) return this.#fitting(definitions.blueprints.values());
    this.scope.spend(WORK_PER_PATH * definitions.blueprints.size);
    work.spend(WORK_PER_COMPARISON * definitions.blueprints.size);
    const known = fittingIn(this.scope.world)(definitions);
    const key = JSON.stringify(this.#segments);
    const fitting =
      known.get(key) ??
      [...definitions.blueprints.values()].filter(({ path }) => this.#isFitBy(path)).map(sourceOf);
    if (known.size >= MAX_PATTERNS_KEPT) known.clear();
    known.set(key, fitting);
    return fitting;
  }

  *#fitting(blueprints: Iterable<Blueprint>): Generator<Source> {
    for (const blueprint of blueprints) if (this.#fits(blueprint.path)) yield sourceOf(blueprint);
  }

  /** Adds what was made from one path. */
  #gather(found: Entity[], source: Source, want: number): void {
    const { path, defined } = source;
    const { world, flags } = this.scope;
    const standIn = flags & MATCH_BLUEPRINTS && defined?.kind === "thing" && this.#standIn(defined);
    if (standIn && this.#isOpen(standIn)) found.push(standIn);
    if (!source.instances?.size) source.instances = world.instances(path);
    for (const entity of world.places.hasCopies ? this.#meantAmong(source.instances) : source.instances) {
      if (found.length >= want) return;
      const isCurrent = entity.blueprint === defined && !(flags & IGNORE_CLONES);
      if (isCurrent) this.scope.spend(1);
      if ((isCurrent || this.#admits(entity)) && this.#isOpen(entity)) found.push(entity);
    }
  }

  /** A room or a door is named once, however many copies it has. A rule names no thing that is in another copy. */
  #meantAmong(all: ReadonlySet<Entity>): Iterable<Entity> {
    const { world, who, bounds } = this.scope;
    const [first] = all;
    if (first && isPlace(first.blueprint)) {
      const place = who ? placeFrom(who, first.path, bounds?.visitor) : world.find(first.path);
      return place ? [place] : [];
    }
    const own = who && copyAround(who);
    return bounds ? [...all].filter((each) => [undefined, own].includes(copyAround(each))) : all;
  }

  /** An author's paths match only what they may build on, and a program's what its player can see. */
  #isOpen(entity: Entity): boolean {
    const { eyes, flags } = this.scope;
    return !eyes || mayBuild(eyes, entity) || ((flags & PATHS_IN_SIGHT) !== 0 && canSee(eyes, entity));
  }

  #admits(entity: Entity): boolean {
    const { flags } = this.scope;
    this.scope.spend(1);
    if (!entity.isClone) return !entity.parkedIn;
    return !(flags & IGNORE_CLONES) && ((flags & STALE_CLONES) !== 0 || !entity.isStale);
  }

  #fits(path: string): boolean {
    this.scope.spend(WORK_PER_PATH);
    this.scope.world.work.spend(WORK_PER_COMPARISON);
    return this.#isFitBy(path);
  }

  #isFitBy(path: string): boolean {
    // A query over a whole world comes here for every path, so a segment is cut out only if it must be compared.
    let start = 0;
    for (const pieces of this.#segments) {
      if (start > path.length) return false;
      const slash = path.indexOf("/", start);
      const end = slash < 0 ? path.length : slash;
      const isAny = pieces.length === 2 && pieces[0] === "" && pieces[1] === "";
      if (!isAny && !fitsSegment(pieces, path.slice(start, end).toLowerCase())) return false;
      start = end + 1;
    }
    return start > path.length;
  }

  #standIn(blueprint: Blueprint): Entity {
    const known = standIns.get(blueprint);
    const entity = known?.world === this.scope.world ? known : new Entity(this.scope.world, 0, blueprint);
    standIns.set(blueprint, entity);
    return entity;
  }
}

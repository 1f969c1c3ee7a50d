import { fold } from "../text/grammar.js";
import { homeAreaOf, mayBuild } from "../world/authority.js";
import { areaOf, type Blueprint } from "../world/blueprint.js";
import { Entity } from "../world/entity.js";
import { canSee } from "../world/sight.js";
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

/** A path as a key spells it. The backslashes that an ospec needs before a dot or a comma are no part of it. */
export const keyPath = (typed: string, who: Entity): string =>
  absolutePath(fold(typed).replace(/\\(.)/gsu, "$1"), who);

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

  /** All that it names in the whole world. Lazy, so that `LIMIT_ONE` can stop early. */
  *everywhere(): Generator<Entity> {
    const { world, flags } = this.scope;
    if (this.#cloneId !== undefined) {
      const entity = world.entity(this.#cloneId);
      if (entity && this.names(entity)) yield entity;
      return;
    }
    for (const path of this.#paths()) {
      const blueprint = flags & MATCH_BLUEPRINTS ? world.blueprint(path) : undefined;
      const standIn = blueprint?.kind === "thing" && this.#standIn(blueprint);
      if (standIn && this.#isOpen(standIn)) yield standIn;
      for (const entity of world.instances(path))
        if (this.#admits(entity) && this.#isOpen(entity)) yield entity;
    }
  }

  *#paths(): Generator<string> {
    const { world } = this.scope;
    const exact = this.#segments.map((pieces) => pieces.join("*")).join("/");
    if (!this.hasWildcard && (world.blueprint(exact) || world.find(exact))) return yield exact;
    for (const path of world.definitions.blueprints.keys()) if (this.#fits(path)) yield path;
    for (const path of world.instancePaths()) if (!world.blueprint(path) && this.#fits(path)) yield path;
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
    this.scope.spend(4);
    this.scope.world.work.spend(8);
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

import type { Exit } from "../world/blueprint.js";
import type { DetailPath } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import type { Eyes } from "../world/sight.js";
import type { World } from "../world/world.js";
import { OspecError } from "./ast.js";

/** Names may match details. */
export const MATCH_DETAIL = 1;
/** Store the new context on `who`. */
export const UPDATE_CONTEXT = 2;
/** Return the first match only, and stop as soon as it is known. */
export const LIMIT_ONE = 4;
/** Paths also match blueprints. */
export const MATCH_BLUEPRINTS = 8;
/** Paths without `#` do not match clones. */
export const IGNORE_CLONES = 16;
/** Paths also match clones made before their blueprint was last changed and reloaded. */
export const STALE_CLONES = 32;

const NO_DETAILS: DetailPath = [];

/** A member of a pool. */
export interface Match {
  readonly target: Entity;
  readonly details: DetailPath;
  /** The term that matched the target, and what sort of term it was. */
  readonly id: string;
  readonly by: "name" | "path" | "keyword";
  /** An `all` or a wildcard said that every match is meant. */
  readonly every: boolean;
  /** The branch of the root context that it came through. */
  readonly origin: number;
  /** Set by a verb that was given a direction. The target is then the exit's door, or else the room. */
  readonly exit?: Exit;
}

export type Pool = readonly Match[];

export const matchOf = (
  target: Entity,
  id: string,
  by: Match["by"],
  from?: Match,
  details = NO_DETAILS,
): Match => ({
  target,
  details,
  id,
  by,
  every: from?.every ?? false,
  origin: from?.origin ?? 0,
});

export const identityOf = (match: Match): unknown =>
  match.details.length ? `${match.target.path} ${match.details.join(".")}` : match.target;

export function distinct(pool: Pool): Pool {
  if (pool.length < 2 || (pool.length === 2 && pool[0]?.target !== pool[1]?.target)) return pool;
  const seen = new Set<unknown>();
  return pool.filter((match) => seen.size < seen.add(identityOf(match)).size);
}

/** Who is asking, and what the expansion has spent so far. */
export class Scope {
  /** The first closed container that the typed path tried to look into. */
  obstacle: Entity | undefined;
  #work = 0;

  constructor(
    readonly world: World,
    readonly who: Entity | undefined,
    readonly eyes: Eyes,
    readonly flags: number,
  ) {}

  spend(work: number): void {
    this.#work += work;
    if (this.#work > this.world.limits.ospecWork) {
      throw new OspecError("That ospec is too much work to answer. Try a simpler one.");
    }
  }
}

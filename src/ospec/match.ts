import type { Exit } from "../world/blueprint.js";
import type { DetailPath } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { flagOf } from "../world/flags.js";
import type { Eyes } from "../world/sight.js";
import { TooMuchWork } from "../world/work.js";
import type { World } from "../world/world.js";
import { OspecError, type Select } from "./ast.js";
import { says } from "./messages.js";
import type { FlagReader } from "./properties.js";

/** With this flag of `expandObjects`, names may match details as well as entities. */
export const MATCH_DETAIL = 1;
/** With this flag of `expandObjects`, a match sets the context that the asker's next ospec is tried after. */
export const UPDATE_CONTEXT = 2;
/** With this flag of `expandObjects`, the search stops at the first match. */
export const LIMIT_ONE = 4;
/** With this flag of `expandObjects`, paths also match blueprints, as stand-in entities with id 0. */
export const MATCH_BLUEPRINTS = 8;
/** With this flag of `expandObjects`, a path without `#` does not match clones. */
export const IGNORE_CLONES = 16;
/**
 * With this flag of `expandObjects`, paths also match clones that were made before their blueprint was last reloaded.
 */
export const STALE_CLONES = 32;

/** The ospec is a program's, so its paths match whatever the asker can see, although a player may type none. */
export const PATHS_IN_SIGHT = 64;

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
  from?: Pick<Match, "every" | "origin">,
  details = NO_DETAILS,
): Match => ({
  target,
  details,
  id,
  by,
  every: from?.every ?? false,
  origin: from?.origin ?? 0,
});

export const allMeant = (pool: Pool): Pool =>
  pool.map((match) => (match.every ? match : { ...match, every: true }));

export const identityOf = (match: Match): unknown =>
  match.details.length ? `${match.target.path} ${match.details.join(".")}` : match.target;

function hasRepeatedTarget(pool: Pool): boolean {
  for (let i = 1; i < pool.length; i++)
    for (let j = 0; j < i; j++) if (pool[i]?.target === pool[j]?.target) return true;
  return false;
}

export function distinct(pool: Pool): Pool {
  if (pool.length < 2 || (pool.length === 2 && pool[0]?.target !== pool[1]?.target)) return pool;
  pool[0]?.target.world.work.spend(3 * pool.length);
  // Most pools are a few different things, and comparing those is quicker than making a set.
  if (pool.length <= 6 && !hasRepeatedTarget(pool)) return pool;
  const seen = new Set<unknown>();
  return pool.filter((match) => seen.size < seen.add(identityOf(match)).size);
}

/** `ospecWork` is enough for a builder's query over this many entities. */
const ENTITIES_ALLOWED_FOR = 10_000;

/** The most that one ospec may do if its asker sees everything. It grows with the world, so that all can be queried. */
export const ospecWorkFor = (world: World): number =>
  world.limits.ospecWork * Math.max(1, world.size / ENTITIES_ALLOWED_FOR);

/** Passes an error on. If it is that the turn ran out of work, the player will hear that the ospec was the cause. */
export function blameOspec(error: unknown): never {
  if (error instanceof TooMuchWork) error.inOspec = true;
  throw error;
}

/** What a rule's selectors are held to, so that they learn no more than the rule itself could. */
export interface Bounds {
  reaches(entity: Entity): boolean;
  readonly flagOf: FlagReader;
  /** Who set the rule off. A path into an area that is copied for each player means their copy. */
  readonly visitor?: Entity;
}

/** Who is asking, and what the expansion has spent so far. */
export class Scope {
  /** The first closed container that the typed path tried to look into. */
  obstacle: Entity | undefined;
  #work = 0;
  readonly #limit: number;
  #narrowings: Map<Select, readonly ((pool: Pool) => Pool)[] | OspecError> | undefined;
  #foundWhole: Set<Select> | undefined;

  constructor(
    readonly world: World,
    readonly who: Entity | undefined,
    readonly eyes: Eyes,
    readonly flags: number,
    readonly bounds?: Bounds,
  ) {
    this.#limit = eyes ? world.limits.ospecWork : ospecWorkFor(world);
  }

  /** The selectors that have been made ready to apply, or found to be at fault. */
  get narrowings(): Map<Select, readonly ((pool: Pool) => Pool)[] | OspecError> {
    this.#narrowings ??= new Map();
    return this.#narrowings;
  }

  /** The steps with brackets whose whole text has turned out to be something's name. */
  get foundWhole(): Set<Select> {
    this.#foundWhole ??= new Set();
    return this.#foundWhole;
  }

  get random(): () => number {
    return this.world.random;
  }

  get flagOf(): FlagReader {
    return this.bounds?.flagOf ?? flagOf;
  }

  reachable(pool: Pool): Pool {
    const { bounds } = this;
    return bounds ? pool.filter(({ target }) => bounds.reaches(target)) : pool;
  }

  /** Charges the turn, and the expansion itself, which has a limit even outside a turn. */
  spend(work: number): void {
    this.#work += work;
    if (this.#work > this.#limit) throw new OspecError(says.tooCostly());
    try {
      this.world.work.spend(work);
    } catch (error) {
      blameOspec(error);
    }
  }
}

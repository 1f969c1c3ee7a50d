import { Entity } from "../world/entity.js";
import { gathered } from "../world/lists.js";
import { eyesOf } from "../world/sight.js";
import { World } from "../world/world.js";
import { type Path, partsOf, spell } from "./ast.js";
import { contextOf, setContext } from "./context.js";
import { LIMIT_ONE, PATHS_IN_SIGHT, type Pool, Scope, UPDATE_CONTEXT } from "./match.js";
import { parseOspec } from "./parser.js";
import { Resolver, type Search } from "./resolve.js";

const startsWithPath = ([first]: Path): boolean =>
  first !== undefined && (first.atom.kind === "path" || partsOf(first.atom).some(startsWithPath));

/** This is one match that `expandObjects` found. */
export interface Expanded {
  readonly target: Entity;
  /** The term that matched the target. */
  readonly id: string;
  /** For a detail, its full id: `mural.ship.flag`. */
  readonly detailId: string | undefined;
}

/**
 * Finds what ospecs name, as `expandObjects` does, but with a context of the caller's choosing. If `who` is a player,
 * it finds only what they can see.
 */
export function expand(
  ospecs: readonly string[],
  world: World,
  who: Entity | undefined,
  search: Search,
  flags = 0,
): Pool {
  const scope = new Scope(world, who, who?.isPlayer ? eyesOf(who) : undefined, flags);
  const { matches, context } = new Resolver(scope, search).all(gathered(ospecs, parseOspec));
  if (who && flags & UPDATE_CONTEXT && matches.length)
    world.journal.within(() => setContext(who, spell(context)));
  return flags & LIMIT_ONE ? matches.slice(0, 1) : matches;
}

/**
 * Returns the objects that ospecs name for `who`, which may be any entity. To ask as no one, pass the world, or
 * nothing for the world that was opened last. It throws an `OspecError` on bad syntax.
 */
export function expandObjects(
  ospecs: string | readonly string[],
  who?: Entity | World | null,
  rootContext?: string,
  flags = 0,
): Expanded[] {
  const sources = typeof ospecs === "string" ? [ospecs] : ospecs;
  const asker = who instanceof Entity ? who : undefined;
  const world = who instanceof World ? who : (asker?.world ?? World.latest?.deref() ?? new World());
  const search = {
    context: asker ? contextOf(asker) : "",
    roots: typeof rootContext === "string" ? [rootContext] : [],
  };
  // With nothing in front, a path is a search of the world, which stays closed to a player.
  const isPlaced = Boolean(rootContext) || !sources.some((source) => parseOspec(source).some(startsWithPath));
  return expand(sources, world, asker, search, isPlaced ? flags | PATHS_IN_SIGHT : flags).map(
    ({ target, id, details }) => ({
      target,
      id,
      detailId: details.length ? details.join(".") : undefined,
    }),
  );
}

import { IS_AUTHOR } from "../world/accounts.js";
import type { Entity } from "../world/entity.js";
import { ROLE } from "../world/fields.js";
import { cachedBy } from "../world/groups.js";
import { type Grammar, grammarOf } from "./grammar.js";

/**
 * Wraps a function so that its result is kept for each role, until the world's commands or definitions change. It may
 * ask nothing about the actor but what they `mayUse`.
 */
export function perRole<T extends object>(compute: (actor: Entity) => T): (actor: Entity) => T {
  const resultsFor = cachedBy((_: Grammar) => new Map<string | undefined, T>());
  return (actor) => {
    const results = resultsFor(grammarOf(actor.world));
    const role = actor.get(IS_AUTHOR) ? `${actor.get(ROLE)} author` : actor.get(ROLE);
    if (!results.has(role)) results.set(role, compute(actor));
    return results.get(role) as T;
  };
}

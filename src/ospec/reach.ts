// The steps that go further than one holder: `**`, `exits` and variables.

import { IS_AUTHOR } from "../world/accounts.js";
import { mayBuild } from "../world/authority.js";
import type { Blueprint, Definitions, Exit } from "../world/blueprint.js";
import { findDetails } from "../world/details.js";
import { fullDirection } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { cachedBy } from "../world/groups.js";
import { blueprintsWhere } from "../world/lookup.js";
import { placeFrom } from "../world/places.js";
import { canSee, contentsSeen, type Eyes, isInView, isOpaque } from "../world/sight.js";
import { chargeDepth } from "../world/work.js";
import type { World } from "../world/world.js";
import { distinct, MATCH_DETAIL, type Match, matchOf, type Pool, type Scope } from "./match.js";

const WORK_PER_THING = 4;

/** Whether they may be told of it and of what state it is in. An author may of all that they can build on. */
export const isKnownTo = (eyes: Eyes, entity: Entity): boolean =>
  isInView(eyes, entity) || mayBuild(eyes as Entity, entity);

/** What someone who knows of a holder may be told that it directly holds. */
export function contentsKnown(eyes: Eyes, holder: Entity): Entity[] {
  if (!holder.held) return [];
  if (eyes?.get(IS_AUTHOR)) {
    holder.world.work.spend(WORK_PER_THING * holder.held.size);
    return [...holder.held].filter((entity) => isKnownTo(eyes, entity));
  }
  // Not even the work that is charged may depend on what a closed box holds.
  return eyes && isOpaque(holder) && holder !== eyes.env ? [] : contentsSeen(eyes, holder);
}

/** All that is known to be in a holder at any depth, each before its own contents. */
export function deepContents(eyes: Eyes, holder: Entity): Entity[] {
  const found: Entity[] = [];
  const waiting = contentsKnown(eyes, holder).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next);
    if (next.held) for (const inner of contentsKnown(eyes, next).reverse()) waiting.push(inner);
  }
  return found;
}

export function byDepth(scope: Scope, pool: Pool | undefined): Pool {
  const found: Match[] = [];
  for (const member of pool ?? (scope.who ? [matchOf(scope.who, "**", "keyword")] : [])) {
    if (member.details.length) continue;
    const contents = deepContents(scope.eyes, member.target);
    scope.spend(1 + contents.length);
    const from = { ...member, every: true };
    for (const entity of contents) found.push(matchOf(entity, "**", "keyword", from));
  }
  return pool && pool.length > 1 ? distinct(found) : found;
}

export const isExitsTerm = (word: string): boolean => word === "exits" || word.startsWith("exits:");

/** The rooms that some exits lead to. This holds until the definitions change, if no room is copied or made in play. */
const waysIn = cachedBy((world: World) =>
  cachedBy((_: Definitions) =>
    cachedBy((exits: readonly Exit[]) => exits.flatMap(({ to }) => (to && world.find(to)) || [])),
  ),
);

const waysFor = cachedBy(({ world }: Scope) => waysIn(world)(world.definitions));

const answersToExits = ({ ids }: Blueprint): boolean => ids.some(isExitsTerm);

/** Whether a search for something of that name is worth its cost, which a query over every room would pay for each. */
export const mayBeCalledExits = cachedBy(
  ({ world, flags }: Scope): boolean =>
    (flags & MATCH_DETAIL) !== 0 ||
    blueprintsWhere(world, answersToExits).length > 0 ||
    world.find("/players/exits") !== undefined,
);

/** The rooms that the members' exits lead to. A player gets none, and an author only their own. */
export function byExits(scope: Scope, pool: Pool | undefined, word: string): Pool {
  const { eyes, who } = scope;
  const typed = word.slice("exits:".length).trim();
  const wanted = typed && (fullDirection(typed) ?? typed);
  const found: Match[] = [];
  for (const member of pool ?? (who ? [matchOf(who.outermost, word, "keyword")] : [])) {
    if (member.details.length || (eyes && !mayBuild(eyes, member.target))) continue;
    const { exits } = member.target;
    if (!exits) continue;
    scope.spend(exits.length);
    const ways = wanted ? exits.filter(({ name }) => name === wanted) : exits;
    const rooms = scope.world.places.isEmpty
      ? waysFor(scope)(ways)
      : ways.flatMap(({ to }) => (to && placeFrom(member.target, to, who)) || []);
    for (const room of rooms)
      if (!eyes || mayBuild(eyes, room)) found.push(matchOf(room, word, "keyword", member));
  }
  return distinct(found);
}

/** What `let` has named for someone, by names that start with `$`. */
export const VARIABLES = transientField<ReadonlyMap<string, Pool>>("ospecVariables");

export const variableOf = (who: Entity | undefined, name: string): Pool | undefined =>
  name.startsWith("$") ? who?.get(VARIABLES)?.get(name) : undefined;

function isStillThere({ eyes, who }: Scope, { target, details }: Match): boolean {
  if (target.destroyed || target.outermost.parkedIn) return false;
  if (!details.length) return canSee(eyes, target) || isKnownTo(eyes, target);
  const isShown = (key: string, depth: number): boolean =>
    findDetails(eyes, target, details.slice(0, depth), key, who).includes(key);
  return isKnownTo(eyes, target) && details.every(isShown);
}

/** What a variable holds, less what is gone or out of sight. After a pool, only those that are among or in its members. */
export function byVariable(scope: Scope, pool: Pool | undefined, name: string, held: Pool): Pool {
  scope.spend(WORK_PER_THING * held.length);
  const members = pool && new Set(pool.flatMap(({ target, details }) => (details.length ? [] : target)));
  const isInPool = (target: Entity): boolean =>
    !members ||
    members.has(target) ||
    (isKnownTo(scope.eyes, target) && target.holders().some((holder) => members.has(holder)));
  const found: Match[] = [];
  for (const match of held) {
    chargeDepth(match.target);
    if (isStillThere(scope, match) && isInPool(match.target))
      found.push({ ...matchOf(match.target, name, "keyword", undefined, match.details), every: true });
  }
  return found;
}

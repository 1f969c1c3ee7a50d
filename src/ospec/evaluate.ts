import { IS_AUTHOR } from "../world/accounts.js";
import { mayAnswerTo } from "../world/containment.js";
import { findDetails, memberDetails, relatedDetails } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { canSee, doorsOf, isInView, isOpaque } from "../world/sight.js";
import { chargeDepth } from "../world/work.js";
import type { Atom, Except, Ospec, Path, Select, Step } from "./ast.js";
import { excepting } from "./except.js";
import {
  allMeant,
  distinct,
  MATCH_DETAIL,
  type Match,
  matchOf,
  PATHS_IN_SIGHT,
  type Pool,
  type Scope,
} from "./match.js";
import { PathPattern } from "./paths.js";
import {
  byDepth,
  byExits,
  byVariable,
  isExitsTerm,
  isKnownTo,
  mayBeCalledExits,
  variableOf,
} from "./reach.js";
import { applySelectors } from "./selectors.js";
import { type Term, termFor } from "./terms.js";

/** What a step is applied to. `undefined` is "nothing in front", which is not an empty pool. */
export type Input = Pool | undefined;

/** Says which matches a position among selectors is to count. */
type Countable = (match: Match) => boolean;

const WORK_PER_MATCH = 6;

const isWhole = (match: Match): boolean => match.details.length === 0;

function byContents(
  scope: Scope,
  pool: Pool,
  id: string,
  by: Match["by"],
  fits: (entity: Entity) => boolean,
  want: number,
): Match[] {
  const found: Match[] = [];
  for (const member of pool) {
    if (!isWhole(member)) continue;
    const contents = by === "name" ? mayAnswerTo(member.target, id) : member.target.contents;
    scope.spend(contents.size);
    for (const entity of contents) {
      if (!fits(entity)) continue;
      chargeDepth(entity);
      if (!isKnownTo(scope.eyes, entity)) continue;
      if (found.push(matchOf(entity, id, by, member)) >= want) return found;
    }
  }
  return found;
}

function byName(scope: Scope, pool: Pool, name: string, want: number): Pool {
  const answers = (entity: Entity): boolean => entity.blueprint.ids.includes(name);
  const found: Match[] = [];
  for (const member of pool) {
    if (member.by !== "name" && isWhole(member) && answers(member.target)) {
      found.push(matchOf(member.target, name, "name", member));
    }
  }
  if (found.length) return found;

  const inside = byContents(scope, pool, name, "name", answers, want);
  for (const member of pool) {
    if (!isWhole(member) || !member.target.exits) continue;
    for (const door of doorsOf(scope.eyes, member.target))
      if (answers(door)) inside.push(matchOf(door, name, "name", member));
  }
  if (inside.length || !(scope.flags & MATCH_DETAIL)) return distinct(inside);

  for (const member of pool) {
    const { target, details } = member;
    if (target.isPlayer && !isInView(scope.eyes, target)) continue;
    const keys = findDetails(scope.eyes, target, details, name, scope.who);
    for (const key of keys) found.push(matchOf(target, member.id, "name", member, [...details, key]));
    if (keys.length) continue;
    const related = relatedDetails(scope.eyes, target, details, name);
    scope.spend(WORK_PER_MATCH * related.length);
    for (const path of related) found.push(matchOf(target, member.id, "name", member, path));
  }
  // Two lines may lead to one cell.
  return distinct(found);
}

function byPath(scope: Scope, pool: Input, id: string, want: number): Pool {
  // Anyone may pick by its number a thing that they can see, as a menu's commands do.
  const number = pool && /^#\d+$/.test(id) ? Number(id.slice(1)) : undefined;
  const numbered =
    pool && number !== undefined
      ? byContents(scope, pool, id, "path", (entity) => entity.isClone && entity.id === number, want)
      : [];
  const mayUsePaths = !scope.eyes || scope.eyes.get(IS_AUTHOR) || scope.flags & PATHS_IN_SIGHT;
  if (numbered.length || !mayUsePaths) return numbered;
  const pattern = new PathPattern(id, scope);
  let found: Match[] = [];
  if (pool) {
    for (const member of pool) {
      if (isWhole(member) && pattern.names(member.target))
        found.push(matchOf(member.target, id, "path", member));
    }
    if (!found.length) found = byContents(scope, pool, id, "path", (entity) => pattern.names(entity), want);
  } else {
    const from = pattern.hasWildcard ? { every: true, origin: 0 } : undefined;
    return pattern.everywhere(want).map((entity) => matchOf(entity, id, "path", from));
  }
  return pattern.hasWildcard ? allMeant(found) : found;
}

function byTerm(scope: Scope, pool: Input, term: Term, word: string, want: number): Pool {
  const argument = word.slice(term.name.length + 1);
  const found: Match[] = [];
  const take = (entities: Iterable<Entity>, member?: Match): void => {
    for (const entity of entities) {
      if (want === 1 && found.length) return;
      scope.spend(1);
      chargeDepth(entity);
      // Naming a player, as `users` does, must not tell where they are.
      const isKnown =
        member && entity !== member.target
          ? isKnownTo(scope.eyes, entity) && isKnownTo(scope.eyes, member.target)
          : canSee(scope.eyes, entity) || isKnownTo(scope.eyes, entity);
      if (isKnown) found.push(matchOf(entity, word, "keyword", member));
    }
  };
  if (!pool) take(term.first?.(scope, argument) ?? []);
  else
    for (const member of pool) {
      const before = found.length;
      if (isWhole(member)) take(term.apply(member.target, scope, argument), member);
      // A board or a hand holds no things, and `all` of it is its cells or its cards.
      if (term.name === "all" && found.length === before && scope.flags & MATCH_DETAIL)
        for (const path of memberDetails(scope.eyes, member.target, member.details, scope.who))
          found.push(matchOf(member.target, word, "keyword", member, path));
    }
  return distinct(found);
}

/** A module's term comes first, then what `let` has named, then a name, and `exits` only if nothing is called that. */
function byWord(scope: Scope, pool: Input, word: string, want: number): Pool {
  const term = termFor(scope.world, word);
  const held = variableOf(scope.who, word);
  if (term || held) {
    const namesakes = term?.yields && pool ? byName(scope, pool, word, want) : [];
    if (namesakes.length) return namesakes;
    const found = term ? byTerm(scope, pool, term, word, want) : [];
    return held && !found.length ? byVariable(scope, pool, word, held) : found;
  }
  if (!isExitsTerm(word)) return pool ? byName(scope, pool, word, want) : [];
  const named = pool && mayBeCalledExits(scope) ? byName(scope, pool, word, want) : [];
  return named.length ? named : byExits(scope, pool, word);
}

function byBranches(scope: Scope, pool: Input, branches: Ospec, want: number): Pool {
  const union: Match[] = [];
  for (const branch of branches) {
    for (const match of applyPath(scope, pool, branch, want === 1 ? 1 : Infinity)) union.push(match);
    if (want === 1 && union.length) break;
  }
  return distinct(union);
}

function bySelectors(scope: Scope, pool: Input, atom: Select, countable?: Countable): Pool {
  const named = pool && atom.literal ? applyStep(scope, pool, atom.literal) : [];
  if (named.length) scope.foundWhole.add(atom);
  if (named.length || atom.fault) return named;
  return applySelectors(scope, applyStep(scope, pool, atom.base), atom, countable);
}

function byExcepting(scope: Scope, pool: Input, { kept, dropped, literal }: Except): Pool {
  if (literal && applyPath(scope, pool, literal.path).length)
    return byBranches(scope, pool, literal.ospec, Infinity);
  const found = byBranches(scope, pool, kept, Infinity);
  return excepting(scope, found, dropped, (path) => applyPath(scope, pool, path));
}

function applyAtom(scope: Scope, pool: Input, atom: Atom, want: number, countable?: Countable): Pool {
  switch (atom.kind) {
    case "word":
      if (!atom.plain) return byWord(scope, pool, atom.name, want);
      return pool ? byName(scope, pool, atom.name, want) : [];
    case "path":
      return byPath(scope, pool, atom.pattern, want);
    case "group":
      return byBranches(scope, pool, atom.branches, want);
    case "deep":
      return byDepth(scope, pool);
    case "select":
      return bySelectors(scope, pool, atom, countable);
    case "except":
      return byExcepting(scope, pool, atom);
  }
}

/** A step's matches before any ordinal picks among them, and the ordinal that is still to be applied. */
export function candidates(
  scope: Scope,
  pool: Input,
  step: Step,
  want: number,
  countable?: Countable,
): { found: Pool; ordinal?: number } {
  // A step is dearer than one look at one thing, which is the unit of work.
  scope.spend(10 + (pool?.length ?? 0));
  if (pool && step.whole !== undefined) {
    const found = byName(scope, pool, step.whole, want);
    if (found.length) return { found };
  }
  const found = applyAtom(scope, pool, step.atom, step.ordinal === undefined ? want : Infinity, countable);
  scope.world.work.spend(WORK_PER_MATCH * found.length);
  return { found: step.every ? allMeant(found) : found, ordinal: step.ordinal };
}

export const nth = (pool: Pool, ordinal: number | undefined): Pool =>
  ordinal === undefined ? pool : ordinal < 1 ? [] : pool.slice(ordinal - 1, ordinal);

export function applyStep(scope: Scope, pool: Input, step: Step, want = Infinity): Pool {
  const { found, ordinal } = candidates(scope, pool, step, want);
  return nth(found, ordinal);
}

export const closedAmong = (pool: Input): Entity | undefined =>
  pool?.find((match) => isWhole(match) && match.target.blueprint.container && isOpaque(match.target))?.target;

/** Remembers a closed container that a step found nothing in, whatever it really holds. */
export function noteObstacle(scope: Scope, pool: Input): void {
  scope.obstacle ??= closedAmong(pool);
}

/** `want` is how many matches would do; more may come back. */
export function applyPath(scope: Scope, input: Input, path: Path, want = Infinity): Pool {
  let pool = input;
  for (let i = 0; i < path.length; i++) {
    const next = applyStep(scope, pool, path[i] as Step, i === path.length - 1 ? want : Infinity);
    if (!next.length) {
      if (i > 0) noteObstacle(scope, pool);
      return next;
    }
    pool = next;
  }
  return pool ?? [];
}

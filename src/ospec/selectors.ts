// What stands in square brackets: conditions, orders, positions and chance.

import { fold } from "../text/grammar.js";
import { memoised } from "../text/memo.js";
import type { FlagValue } from "../world/flags.js";
import { type Ospec, OspecError, type Select, type Selector, selectsIn } from "./ast.js";
import { asOperand, Compiler, type MatchReader } from "./conditions.js";
import { allMeant, type Match, type Pool, type Scope } from "./match.js";

export type Narrowing = (pool: Pool) => Pool;

const WORK_PER_MEMBER = 2;

/** Numbers come before words. */
function ascending(a: number | string, b: number | string): number {
  if (typeof a === "number") return typeof b === "number" ? a - b : -1;
  return typeof b === "number" || a > b ? 1 : a < b ? -1 : 0;
}

const sortKey = (value: FlagValue): number | string => (value === true ? 1 : value);

function ordered(scope: Scope, pool: Pool, read: MatchReader, isFalling: boolean): Pool {
  // Keys repeat, so members are gathered by key and only the keys are sorted. That keeps ties in their order too.
  const byKey = new Map<number | string, Match[]>();
  const unset: Match[] = [];
  const folded = memoised(Infinity, fold);
  for (const match of pool) {
    const value = read(match);
    const key =
      value === undefined ? undefined : typeof value === "string" ? folded(value) : sortKey(asOperand(value));
    const ties = key === undefined ? unset : byKey.get(key);
    if (ties) ties.push(match);
    else byKey.set(key as number | string, [match]);
  }
  scope.spend(byKey.size * Math.ceil(Math.log2(byKey.size + 1)));
  const keys = [...byKey.keys()].sort(isFalling ? (a, b) => ascending(b, a) : ascending);
  const sorted: Match[] = [];
  for (const ties of [...keys.map((key) => byKey.get(key) as Match[]), unset])
    for (const match of ties) sorted.push(match);
  return sorted;
}

function between(pool: Pool, from: number, to: number): Pool {
  const position = (written: number): number => (written < 0 ? pool.length + 1 + written : written);
  return pool.slice(Math.max(0, position(from) - 1), Math.max(0, position(to)));
}

function narrowingFor(scope: Scope, selector: Selector, compiler: Compiler): Narrowing {
  switch (selector.kind) {
    case "condition": {
      const read = compiler.compile(selector.test);
      return (pool) => pool.filter((match) => read(match));
    }
    case "order": {
      const read = compiler.compile(selector.key);
      return (pool) => ordered(scope, pool, read, selector.isFalling);
    }
    case "position": {
      const { from, to } = selector;
      return (pool) => (to === undefined ? between(pool, from, from) : allMeant(between(pool, from, to)));
    }
    case "random":
      return (pool) => [pool[Math.floor(scope.random() * pool.length)] as Match];
  }
}

/** A step's selectors as functions, or the error that they hold. They are made once for each expansion. */
function narrowingsOf(scope: Scope, atom: Select): readonly Narrowing[] | OspecError {
  let made = atom.fault?.() ?? scope.narrowings.get(atom);
  if (made) return made;
  try {
    const compiler = new Compiler(scope, atom.source);
    made = atom.selectors.map((selector) => narrowingFor(scope, selector, compiler));
  } catch (error) {
    if (!(error instanceof OspecError)) throw error;
    made = error;
  }
  scope.narrowings.set(atom, made);
  return made;
}

/**
 * The first bad syntax or unknown property in an ospec's selectors. It does not depend on what the steps find, except
 * that a step whose whole text has been found to be something's name has none.
 */
export function selectorFault(scope: Scope, ospec: Ospec): OspecError | undefined {
  for (const atom of selectsIn(ospec)) {
    const made = scope.foundWhole.has(atom) ? undefined : narrowingsOf(scope, atom);
    if (made instanceof OspecError) return made;
  }
  return undefined;
}

/** Whether it chooses by place or by chance, so that it matters which members are counted. */
const picks = ({ kind }: Selector): boolean => kind === "position" || kind === "random";

/**
 * Applies a step's selectors to what its term found. If one is at fault there are no matches, and `selectorFault` says
 * why. A position counts only those that are `countable`, if any are, as an ordinal does.
 */
export function applySelectors(
  scope: Scope,
  found: Pool,
  atom: Select,
  countable?: (match: Match) => boolean,
): Pool {
  const narrowings = narrowingsOf(scope, atom);
  if (narrowings instanceof OspecError) return [];
  let pool = scope.reachable(found);
  const counted = countable && atom.selectors.some(picks) ? pool.filter(countable) : [];
  if (counted.length) pool = counted;
  for (const narrow of narrowings) {
    if (!pool.length) break;
    scope.spend(WORK_PER_MEMBER * pool.length);
    pool = narrow(pool);
  }
  return atom.base.text === "all" ? allMeant(pool) : pool;
}

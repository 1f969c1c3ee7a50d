// `A except B`.

import { writtenDetail } from "../world/details.js";
import { type Ospec, type Path, type Step, separate } from "./ast.js";
import { applyPath, applyStep, nth } from "./evaluate.js";
import { identityOf, type Match, type Pool, type Scope } from "./match.js";
import { variableOf } from "./reach.js";
import { applySelectors } from "./selectors.js";
import { termFor } from "./terms.js";

const ANCHORS = new Set(["me", "here", "users", "$here", "$player", "$thing", "$other", "$each"]);

const answersTo = ({ target, details }: Match, name: string): boolean =>
  details.length
    ? details.at(-1) === name || (writtenDetail(target, details)?.ids.includes(name) ?? false)
    : target.blueprint.ids.includes(name);

/** The members that a step names by what they are. Nothing, if it is not that kind of step or none answers to it. */
function members(scope: Scope, pool: Pool, step: Step): Pool | undefined {
  const { atom, whole, ordinal } = step;
  scope.spend(pool.length);
  let found: Pool = [];
  if (atom.kind === "select") {
    const literal = atom.literal && members(scope, pool, atom.literal);
    if (literal) scope.foundWhole.add(atom);
    const base = literal ? undefined : members(scope, pool, atom.base);
    return literal ?? (base && nth(applySelectors(scope, base, atom), ordinal));
  }
  if (whole !== undefined) found = pool.filter((match) => answersTo(match, whole));
  if (found.length) return found;
  if (atom.kind === "word" && (atom.plain || !termFor(scope.world, atom.name)))
    found = pool.filter((match) => answersTo(match, atom.name));
  else if (atom.kind === "group") {
    const named = atom.branches.flatMap((branch) => namedAmong(scope, pool, branch) ?? []);
    found = pool.filter(isAmong(named));
  } else if (atom.kind === "path" || step.text === "living")
    found = pool.filter(isAmong(applyStep(scope, pool, { text: step.text, atom })));
  return found.length ? nth(found, ordinal) : undefined;
}

function isAmong(pool: Pool): (match: Match) => boolean {
  const identities = new Set(pool.map(identityOf));
  return (match) => identities.has(identityOf(match));
}

/** What a path names if it starts with a name that some of the pool answer to, wherever the context points. */
export function namedAmong(scope: Scope, pool: Pool, [first, ...rest]: Path): Pool | undefined {
  const heads = members(scope, pool, first as Step);
  return (
    heads &&
    applyPath(
      scope,
      heads.map((match) => ({ ...match, by: "name" })),
      rest,
    )
  );
}

export function without(pool: Pool, unwanted: Pool): Pool {
  const isUnwanted = isAmong(unwanted);
  return pool.filter((match) => !isUnwanted(match));
}

function startsAfresh(scope: Scope, { atom, text }: Step): boolean {
  if (atom.kind === "select") return startsAfresh(scope, atom.base);
  return ANCHORS.has(text) || variableOf(scope.who, text) !== undefined;
}

/** Takes out of a pool all that `dropped` names. `find` reads those of its paths that do not start among the members. */
export function excepting(scope: Scope, pool: Pool, dropped: Ospec, find: (path: Path) => Pool): Pool {
  if (!pool.length) return pool;
  const unwanted = dropped
    .flatMap(separate)
    .flatMap(
      (path) =>
        namedAmong(scope, pool, path) ??
        (startsAfresh(scope, path[0] as Step) ? applyPath(scope, undefined, path) : find(path)),
    );
  scope.spend(3 * (pool.length + unwanted.length));
  return without(pool, unwanted);
}

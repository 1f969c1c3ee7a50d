// A path with English in place of selectors, such as `lit torch` or `bag.heaviest stone`.

import { type Path, spell } from "../ospec/ast.js";
import type { Match } from "../ospec/match.js";
import { declarationsOf, valueFrom } from "../ospec/properties.js";
import { notFound } from "../validation/phrasing.js";
import { stateOf } from "../world/name-notes.js";
import type { Finder } from "./find.js";
import type { Found } from "./found.js";
import { type Selection, selectionOf } from "./selectors.js";

const WORK_PER_STEP = 20;

function known({ actor, scope }: Finder, { target, details }: Match, name: string): unknown {
  return valueFrom(declarationsOf(actor.world, name) ?? [], target, details, scope.eyes, actor);
}

/** Where a verb's own `all` has none that fits, `weapon` may be one on the floor, and `lowest heart` a card at a table. */
function placesFor({ judge, holder }: Finder, { isOfAnything, isSingular }: Selection): string[] {
  if (!isOfAnything || holder) return [];
  return [...(isSingular ? ["(here,me)."] : []), ...(judge.arg.details ? ["here.all."] : [])];
}

function select(finder: Finder, path: Path, ospec: string, last: Selection | undefined): Found {
  for (const place of ["", ...(last && path.length === 1 ? placesFor(finder, last) : [])]) {
    const [found] = finder.paths(place + ospec) as [Found];
    // `drop weight` is not whatever has one.
    const fitting = found.matches.filter(
      (match) => last?.untyped.every((name) => known(finder, match, name) === true) ?? true,
    );
    const matches = last?.isSingular
      ? fitting.map((match): Match => ({ ...match, every: false, by: "name" }))
      : fitting;
    if (matches.length)
      return { ...found, matches, ospec, context: last?.isSingular ? undefined : found.context };
    if (!place && found.fault && !found.unknown && found.fault().cause === "closed")
      return { ...found, ospec };
  }
  return { matches: [], ospec };
}

/** Whether the noun is there, but plainly not as described. Then no looser reading may take `lit torch` for the unlit one. */
function isDenied(finder: Finder, { noun, tested }: Selection): boolean {
  const things = noun === undefined ? [] : finder.sight.things(noun);
  return things.some((match) => tested.some((name) => known(finder, match, name) !== undefined));
}

/** What a path names as it was typed, or else as the English for selectors. That comes before the mere start of a name. */
export function orInEnglish(finder: Finder, path: Path, asTyped: (finder: Finder) => Found): Found {
  const { actor, judge, holder } = finder;
  const makesSense = ({ matches }: Found): boolean => matches.some((match) => !judge.refusalOf(match));
  const typed = asTyped(finder);
  if (!finder.short && makesSense(typed)) return typed;
  actor.world.work.spend(WORK_PER_STEP * path.length);
  const isName = (noun: string): boolean =>
    finder.sight.things(noun).length > 0 || finder.sight.details(noun).length > 0;
  const selections = path.map((step) => selectionOf(actor.world, step, isName));
  if (!selections.some(Boolean) || !actor.world.work.hasSpare) return typed;
  const named = finder.short ? asTyped(finder.strict()) : typed;
  if (makesSense(named)) return named;
  const ospec = path.map((step, at) => selections[at]?.ospec ?? spell([step])).join(".");
  const last = selections.at(-1);
  const found = select(finder, path, ospec, last);
  // `drop lit torches` asks for the very things that `drop torches` would spare.
  const isAsShown = ({ target }: Match): boolean =>
    last?.tested.some((name) => stateOf(target).includes(`(${name})`)) ?? false;
  if (makesSense(found)) return { ...found, isSpecific: found.matches.every(isAsShown) };
  if (named.matches.length || (named.fault && !named.unknown)) return named;
  if (found.matches.length || found.fault) return found;
  if (!last || !isDenied(finder, last)) return typed.matches.length ? typed : { ...typed, ospec };
  return { ...found, fault: () => notFound(spell(path), undefined, holder, actor), isFilteredOut: true };
}

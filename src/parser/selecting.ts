// Selectors and `except` as a verb reads them: what stands before them may be named as loosely as anything else.

import { type Except, OspecError, type Path, type Select, separate, spell } from "../ospec/ast.js";
import { nth } from "../ospec/evaluate.js";
import { namedAmong, without } from "../ospec/except.js";
import { identityOf, type Match } from "../ospec/match.js";
import { applySelectors, selectorFault } from "../ospec/selectors.js";
import { notFound, nothingLeft } from "../validation/phrasing.js";
import { PRONOUNS } from "./english.js";
import type { Finder } from "./find.js";
import { type Found, failed, mistakeAmong } from "./found.js";

/** What a path names if its square brackets are parts of names, as in `sign [faded]` for "an old sign [faded]". */
export function asNames(finder: Finder, path: Path): Found | undefined {
  const names = path.map((step) => (step.atom.kind === "select" && step.atom.literal) || step);
  const found = names.some((step, at) => step !== path[at]) ? finder.strict().path(names) : undefined;
  return found?.matches.length ? found : undefined;
}

/** A path of one step, which has selectors. Throws `OspecError`. */
export function findSelected(finder: Finder, path: Path, atom: Select): Found {
  const { judge, scope } = finder;
  const makesSense = (match: Match): boolean => !judge.refusalOf(match);
  const { text } = atom.base;
  // A verb has its own meaning for these, whatever the context.
  const isOwnWord = PRONOUNS.has(text) || (text === "all" && (finder.holder || judge.arg.all));
  const exact = isOwnWord && !selectorFault(scope, [path]) ? undefined : finder.exact(path);
  if (exact?.fault || exact?.matches.some(makesSense)) return exact;
  const named = asNames(finder, path);
  if (named) return named;
  const base = finder.path([atom.base]);
  const selected = applySelectors(scope, base.matches, atom, (match) => !judge.refusalOf(match)?.misplaced);
  const matches = nth(selected, path[0]?.ordinal);
  if (exact?.matches.length && !matches.some(makesSense)) return exact;
  if (matches.length) return { matches, count: base.count };
  // The words are understood, so no other reading of them is to be guessed at.
  if (base.fault) return base;
  return { ...failed(notFound(spell(path), undefined, finder.holder, finder.actor)), isFilteredOut: true };
}

/** An exception whose name is not found refuses the command. */
export function findExcepting(finder: Finder, text: string, { kept, dropped, literal }: Except): Found[] {
  const { scope } = finder;
  const each = (ospec: readonly Path[]): Found[] =>
    ospec.flatMap(separate).flatMap((path) => finder.each(path));
  if (literal && finder.strict().path(literal.path).matches.length) return each(literal.ospec);
  const found = each(kept);
  const pool = found.flatMap(({ matches }) => matches);
  const identities = new Set(pool.map(identityOf));
  const elsewhere = finder.with(finder.judge.preferring((match) => identities.has(identityOf(match))));
  const excepted = dropped.flatMap(separate).flatMap((path): Found[] => {
    const matches = namedAmong(scope, pool, path);
    if (!matches) return elsewhere.each(path);
    const fault = selectorFault(scope, [path]);
    if (fault) throw fault;
    return [{ matches }];
  });
  const mistake = mistakeAmong(excepted);
  if (mistake) return [mistake];
  const unwanted = excepted.flatMap(({ matches }) => matches);
  // In `put all in cup except nail`, the exception is not to the cup. It belongs to another reading of the line.
  if (!finder.judge.arg.several && pool.length && without(pool, unwanted).length === pool.length)
    return [
      { ...failed(notFound(text.slice(1, -1), undefined, finder.holder, finder.actor)), unknown: true },
    ];
  return found.map(({ matches: all, count, fault, unknown }) => {
    if (fault) return { matches: [], fault, unknown };
    const matches = without(all, unwanted);
    return matches.length ? { matches, count } : failed(nothingLeft());
  });
}

/** Runs `find`. If the path's brackets make no sense as selectors, they may yet be parts of names. */
export function orAsNames(finder: Finder, path: Path, find: () => Found): Found {
  try {
    return find();
  } catch (error) {
    const named =
      error instanceof OspecError && error.column !== undefined ? asNames(finder, path) : undefined;
    if (named) return named;
    throw error;
  }
}

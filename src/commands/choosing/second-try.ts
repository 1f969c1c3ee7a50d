// What a plain name that finds nothing may still mean: a plural, a count, or anything in sight.
import type { Path, Step } from "../../ospec/ast.js";
import { nth } from "../../ospec/evaluate.js";
import { matchOf, type Scope } from "../../ospec/match.js";
import { escapeName, termStep } from "../../ospec/steps.js";
import { fold, readNumber, singular } from "../../text/grammar.js";
import type { Entity } from "../../world/entity.js";
import { allMeant, type Found, failed, onlySoMany, wayOut } from "./found.js";
import type { Judge } from "./judge.js";
import { inSight, looseDetails, looseThings } from "./loose.js";

interface Retry {
  readonly judge: Judge;
  readonly holder: Entity | undefined;
  readonly scope: Scope;
  /** Resolves a path by the ordinary rules. */
  exact(path: Path): Found;
}

/** A look at each word of a name, and perhaps a suggestion after it, is dearer than a look at its ids. */
const WORK_PER_THING = 3;

function loosely({ judge, holder, scope }: Retry, name: string, ordinal?: number): Found | undefined {
  const seen = inSight(judge.actor, holder);
  scope.spend(seen.length * WORK_PER_THING);
  const all = looseThings(judge.actor, name, seen);
  if (!all.length) return undefined;
  if (ordinal === undefined) {
    const preferred = all.filter((match) => judge.prefers(match));
    return { matches: preferred.length ? preferred : all };
  }
  const placed = all.filter((match) => !judge.refusalOf(match)?.misplaced);
  const counted = placed.length ? placed : all;
  const matches = nth(counted, ordinal);
  return matches.length ? { matches } : failed(onlySoMany(counted));
}

function bySingular(retry: Retry, noun: string): Found | undefined {
  const name = singular(noun);
  const { matches } = retry.exact([termStep(escapeName(name))]);
  return matches.some((match) => !match.details.length) ? { matches } : loosely(retry, name);
}

function partOfThePlace(
  { judge: { actor, arg }, holder }: Retry,
  step: Step,
  name: string,
): Found | undefined {
  const details = nth(looseDetails(actor, name, holder), step.ordinal);
  if (details.length) return { matches: details };
  if (holder) return undefined;
  if (name === "room") return { matches: [matchOf(actor.outermost, name, "name")] };
  return arg.exits ? wayOut(actor, name) : undefined;
}

export function secondTry(retry: Retry, step: Step, name: string): Found | undefined {
  const [, first = "", rest = ""] = /^(\S+) (?:of )?(?:the )?(.+)$/.exec(name) ?? [];
  const count = step.ordinal === undefined && !step.every ? readNumber(first) || undefined : undefined;
  const asTyped =
    step.whole !== undefined || count !== undefined ? loosely(retry, step.whole ?? name) : undefined;
  if (asTyped) return asTyped;
  if (count !== undefined) {
    const found = bySingular(retry, rest) ?? loosely(retry, rest);
    return found && { ...allMeant(found), count };
  }
  const loose = loosely(retry, name, step.ordinal);
  const isIrregularPlural = loose?.matches.some(({ target }) => fold(target.blueprint.plural ?? "") === name);
  if (loose) return step.every || isIrregularPlural ? allMeant(loose) : loose;
  const several = singular(name) === name || step.ordinal !== undefined ? undefined : bySingular(retry, name);
  return several ? allMeant(several) : partOfThePlace(retry, step, name);
}

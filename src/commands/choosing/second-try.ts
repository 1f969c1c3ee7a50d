// What a plain name that finds nothing may still mean: a plural, a count, or anything in sight.
import type { Step } from "../../ospec/ast.js";
import { nth } from "../../ospec/evaluate.js";
import { matchOf } from "../../ospec/match.js";
import { escapeName, termStep } from "../../ospec/steps.js";
import { fold, readNumber, singular } from "../../text/grammar.js";
import type { Finder } from "./find.js";
import { allMeant, type Found, failed, onlySoMany, wayOut } from "./found.js";
import { inSight, looseDetails, looseThings } from "./loose.js";

/** A look at each word of a name, and perhaps a suggestion after it, is dearer than a look at its ids. */
const WORK_PER_THING = 3;
/** Trying each plural rule on a word is dearer still. */
const WORK_PER_TRY = 1000;

function loosely({ judge, holder, scope }: Finder, name: string, ordinal?: number): Found | undefined {
  const seen = inSight(judge.actor, holder);
  scope.spend(seen.length * WORK_PER_THING + WORK_PER_TRY);
  const named = looseThings(judge.actor, name, seen);
  const all = named.length > 1 ? named.filter(({ target }) => target !== judge.actor) : named;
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

function bySingular(finder: Finder, noun: string): Found | undefined {
  const name = singular(noun);
  const { matches } = finder.exact([termStep(escapeName(name))]);
  return matches.some((match) => !match.details.length) ? { matches } : loosely(finder, name);
}

/** `last pebble`, `another pebble`, `the green one`. */
function withoutPointing(finder: Finder, name: string): Found | undefined {
  const [, pointer, noun = name] = /^(?:(last|other|another|this|that) )?(.+?)(?: one)?$/.exec(name) ?? [];
  const found = noun === name ? undefined : bySingular(finder, noun);
  if (!found || pointer !== "last") return found;
  const last = found.matches.findLast((match) => !finder.judge.refusalOf(match)?.misplaced);
  return last ? { matches: [last] } : found;
}

function partOfThePlace(
  { judge: { actor, arg }, holder }: Finder,
  step: Step,
  name: string,
): Found | undefined {
  const details = nth(looseDetails(actor, name, holder), step.ordinal);
  if (details.length) return { matches: details };
  if (holder) return undefined;
  if (name === "room") return { matches: [matchOf(actor.outermost, name, "name")] };
  return arg.exits ? wayOut(actor, name) : undefined;
}

export function secondTry(finder: Finder, step: Step, name: string): Found | undefined {
  const [, first = "", rest = ""] =
    /^(\S+) (?:of )?(?:the )?(.+)$/.exec(name.replace(/^couple /, "2 ")) ?? [];
  const count = step.ordinal === undefined && !step.every ? readNumber(first) || undefined : undefined;
  const asTyped =
    step.whole !== undefined || count !== undefined ? loosely(finder, step.whole ?? name) : undefined;
  if (asTyped) return asTyped;
  if (count !== undefined) {
    const found = bySingular(finder, rest) ?? loosely(finder, rest);
    return found && { ...allMeant(found), count };
  }
  const loose = loosely(finder, name, step.ordinal) ?? withoutPointing(finder, name);
  const isIrregularPlural = loose?.matches.some(({ target }) => fold(target.blueprint.plural ?? "") === name);
  if (loose) return step.every || isIrregularPlural ? allMeant(loose) : loose;
  const several =
    singular(name) === name || step.ordinal !== undefined ? undefined : bySingular(finder, name);
  return several ? allMeant(several) : partOfThePlace(finder, step, name);
}

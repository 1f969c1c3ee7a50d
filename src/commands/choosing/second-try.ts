// What a plain name that finds nothing may still mean: a plural, a count, or anything in sight.

import { addressOf } from "../../ospec/address.js";
import type { Step } from "../../ospec/ast.js";
import { type Path, spell } from "../../ospec/ast.js";
import { closedAmong, nth } from "../../ospec/evaluate.js";
import { matchOf } from "../../ospec/match.js";
import { escapeName, termStep } from "../../ospec/steps.js";
import { fold, readNumber, singular } from "../../text/grammar.js";
import { listDetails } from "../../world/details.js";
import { contentsSeen, eyesOf } from "../../world/sight.js";
import { asDescribed, thingsEnding } from "./described.js";
import type { Finder } from "./find.js";
import { allMeant, type Found, failed, onlySoMany, wayOut } from "./found.js";
import { detailsStarting, inSight, looseDetails, looseThings, thingsStarting } from "./loose.js";
import { antecedents } from "./pronouns.js";

/** A look at each word of a name, and perhaps a suggestion after it, is dearer than a look at its ids. */
const WORK_PER_THING = 3;
/** Trying each plural rule on a word is dearer still. */
const WORK_PER_TRY = 1000;
const MAX_HEADS_TRIED = 10;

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

/** A count or a pointing word may go with scenery too: `one of the gloves`, `the green one`. */
function asDetail({ actor, holder }: Finder, noun: string): Found | undefined {
  const typed = looseDetails(actor, noun, holder);
  const matches = typed.length ? typed : looseDetails(actor, singular(noun), holder);
  return matches.length ? { matches } : undefined;
}

/** `one` and `another` are of the kind that the last command was about. */
function oneMore(finder: Finder): Found | undefined {
  const [last] = antecedents(finder.actor, "it", () => true);
  if (!last || last.details.length) return undefined;
  const matches = inSight(finder.actor, finder.holder)
    .filter(({ blueprint }) => blueprint === last.target.blueprint)
    .map((thing) => matchOf(thing, "one", "name"));
  return matches.length ? { matches } : undefined;
}

const POINTING = /^(?:(last|other|another|this|that) )?(.+?)(?: one)?$/;

/** `last pebble`, `another pebble`, `the green one`. */
function withoutPointing(finder: Finder, name: string): Found | undefined {
  const [, pointer, noun = name] = POINTING.exec(name) ?? [];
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

/** `fou` is the fountain, and failing any such start, `hook` the boathook. A thing that makes sense comes before a detail. */
function byItsStart({ judge, holder, scope }: Finder, step: Step, name: string): Found | undefined {
  const seen = inSight(judge.actor, holder).filter((entity) => entity !== judge.actor);
  scope.spend(seen.length * WORK_PER_THING);
  const things = thingsStarting(judge.actor, name, seen);
  const details = things.some((match) => !judge.refusalOf(match))
    ? []
    : detailsStarting(judge.actor, name, holder);
  const starting = [...things, ...details];
  const matches = nth(
    starting.length
      ? starting
      : [...asDescribed(judge.actor, name, seen, holder), ...thingsEnding(name, seen)],
    step.ordinal,
  );
  return matches.length ? (step.every ? allMeant({ matches }) : { matches }) : undefined;
}

/** `boat.cat`, where the boat is anywhere in sight and not on the way from the context. */
export function dottedTry(finder: Finder, [head, ...rest]: Path, name: string): Found | undefined {
  const { actor, holder, scope } = finder;
  const seen = inSight(actor, holder);
  scope.spend(seen.length * WORK_PER_THING + WORK_PER_TRY);
  const named = [...looseThings(actor, name, seen), ...looseDetails(actor, name, holder)];
  const starts =
    named.length || !finder.short
      ? named
      : [...thingsStarting(actor, name, seen), ...detailsStarting(actor, name, holder)];
  const heads = nth(starts, head?.ordinal).slice(0, MAX_HEADS_TRIED);
  let fallback: Found | undefined;
  for (const { target, details } of heads) {
    if (!actor.world.work.hasSpare) break;
    const address = addressOf(actor, target, details);
    const exact = finder.exact(rest, address);
    const isShort = finder.short && !exact.matches.length && !exact.fault && rest.length === 1;
    const whole = isShort
      ? listDetails(eyesOf(actor), target, details, actor).find((key) => key.startsWith(spell(rest)))
      : undefined;
    const inside =
      isShort && !details.length
        ? thingsStarting(actor, spell(rest), contentsSeen(eyesOf(actor), target))
        : [];
    const found = inside.length
      ? { matches: inside }
      : whole
        ? finder.exact([termStep(escapeName(whole))], address)
        : exact;
    if (found.matches.some((match) => !finder.judge.refusalOf(match))) return found;
    if (found.matches.length || found.fault) fallback ??= found;
  }
  const obstacle = closedAmong(heads);
  return fallback ?? (obstacle && finder.obstructed(obstacle));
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
    return found ? { ...allMeant(found), count } : asDetail(finder, rest);
  }
  const loose = loosely(finder, name, step.ordinal) ?? withoutPointing(finder, name);
  const isIrregularPlural = loose?.matches.some(({ target }) => fold(target.blueprint.plural ?? "") === name);
  if (loose) return step.every || isIrregularPlural ? allMeant(loose) : loose;
  const several =
    singular(name) === name || step.ordinal !== undefined ? undefined : bySingular(finder, name);
  if (several) return allMeant(several);
  const part = partOfThePlace(finder, step, name);
  if (part || !finder.short) return part;
  if (/^(?:one|another)(?: one| more)?$/.test(name)) return oneMore(finder) ?? byItsStart(finder, step, name);
  const noun = POINTING.exec(name)?.[2] ?? name;
  return byItsStart(finder, step, name) ?? (noun === name ? undefined : asDetail(finder, noun));
}

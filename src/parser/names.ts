// What a plain name that an ospec does not find may still mean: a plural, a count, or anything in sight.

import { addressOf } from "../ospec/address.js";
import { type Path, type Step, spell } from "../ospec/ast.js";
import { closedAmong, nth } from "../ospec/evaluate.js";
import { type Match, matchOf, type Pool } from "../ospec/match.js";
import { escapeName, termStep } from "../ospec/steps.js";
import { termFor } from "../ospec/terms.js";
import { fold, readNumber, singular } from "../text/grammar.js";
import { authored, plain } from "../text/markup.js";
import { memoised } from "../text/memo.js";
import { type DetailPath, listDetails, writtenDetail } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { eyesOf, isBlind } from "../world/sight.js";
import { anyOf, WORDS } from "./english.js";
import type { Finder } from "./find.js";
import { allMeant, type Found, failed, onlySoMany, wayOut } from "./found.js";
import { antecedents } from "./pronouns.js";
import type { Sight } from "./sight.js";
import { typedWords, wordsIn } from "./word-index.js";

/** Trying each plural rule on a word is dear. */
const WORK_PER_TRY = 1000;
const WORK_PER_TEXT = 30;
const MAX_HEADS_TRIED = 10;
const MAX_WORDS = 5;

const COUNTED = new RegExp(`^(\\S+) (?:${anyOf(WORDS.of)} )?(?:${anyOf(WORDS.definite)} )?(.+)$`);
const POINTED = new RegExp(`^(?:${anyOf(WORDS.pointers)} )?(.+?)(?: ${anyOf(WORDS.one)})?$`);

/** Parts a noun from the words that say which or how many: `2 of the pebbles`, `other pebble`, `green one`. */
const nounPhrase = memoised(4096, (name): { noun: string; count?: number } => {
  const [, first = "", rest = ""] = COUNTED.exec(name) ?? [];
  const count = WORDS.pair.includes(first) ? 2 : readNumber(first);
  if (count) return { noun: rest, count };
  return { noun: POINTED.exec(name)?.[1] ?? name };
});

const some = (matches: Pool): Found | undefined => (matches.length ? { matches } : undefined);

function byWords({ judge, sight }: Finder, name: string, ordinal?: number): Found | undefined {
  const named = sight.things(name);
  const all = named.length > 1 ? named.filter(({ target }) => target !== judge.actor) : named;
  if (!all.length) return undefined;
  if (ordinal === undefined) return some(all.filter((match) => judge.prefers(match))) ?? { matches: all };
  const placed = all.filter((match) => !judge.refusalOf(match)?.misplaced);
  const counted = placed.length ? placed : all;
  return some(nth(counted, ordinal)) ?? failed(onlySoMany(counted));
}

function bySingular(finder: Finder, noun: string, every = false): Found | undefined {
  const name = singular(noun);
  const { matches } = finder.exact([{ ...termStep(escapeName(name)), every }]);
  return matches.some((match) => !match.details.length) ? { matches } : byWords(finder, name);
}

/** `one` and `another` are of the kind that the last command was about. */
function oneMore({ actor, sight }: Finder): Found | undefined {
  const [last] = antecedents(actor, WORDS.pronouns.thing, () => true);
  if (!last || last.details.length) return undefined;
  const { blueprint } = last.target;
  return some(sight.things(blueprint.ids[0] ?? "").filter(({ target }) => target.blueprint === blueprint));
}

const wordsShown = (owner: Entity, path: DetailPath): readonly string[] => {
  const text = (path.length ? writtenDetail(owner, path) : owner.blueprint)?.description ?? "";
  owner.world.work.spend(WORK_PER_TEXT + text.length);
  return wordsIn(plain(authored(text)));
};

/** `little captain`, where the captain's description has that word, or the window's has it just before his name. */
function asDescribed({ actor, sight }: Finder, name: string): Pool {
  const words = typedWords(name);
  const noun = words.at(-1) ?? "";
  if (words.length < 2 || words.length > MAX_WORDS || isBlind(actor)) return [];
  const isCalledSo = ({ target, details }: Match): boolean => {
    const own = wordsShown(target, details);
    const outer = wordsShown(details.length ? target : actor.outermost, details.slice(0, -1));
    return (
      words.slice(0, -1).every((word) => own.includes(word)) ||
      ` ${outer.join(" ")} `.includes(` ${words.join(" ")} `)
    );
  };
  return [...sight.things(noun), ...sight.details(noun)].filter(
    (match) => match.target !== actor && actor.world.work.hasSpare && isCalledSo(match),
  );
}

/** `fou` is the fountain, and failing any such start, `hook` the boathook. A thing that makes sense comes before a detail. */
function byPart(finder: Finder, step: Step, name: string): Found | undefined {
  const { judge, sight } = finder;
  const things = sight.thingsStarting(name);
  const starting = things.some((match) => !judge.refusalOf(match))
    ? things
    : [...things, ...sight.detailsStarting(name)];
  const all = starting.length ? starting : [...asDescribed(finder, name), ...sight.thingsEnding(name)];
  const found = some(nth(all, step.ordinal));
  return found && step.every ? allMeant(found) : found;
}

/** What one name means, in the order in which its meanings are preferred. */
export function byName(finder: Finder, step: Step, name: string): Found | undefined {
  const { actor, holder, judge, sight } = finder;
  finder.scope.spend(WORK_PER_TRY);
  const { noun, count } = nounPhrase(name);
  const asDetail = (): Found | undefined => some(sight.details(noun)) ?? some(sight.details(singular(noun)));
  const whole = step.whole === undefined ? undefined : byWords(finder, step.whole);
  if (whole) return whole;
  const named = byWords(finder, name, step.ordinal);
  const isIrregularPlural = named?.matches.some(({ target }) => fold(target.blueprint.plural ?? "") === name);
  if (named) return step.every || isIrregularPlural ? allMeant(named) : named;
  if (count && step.whole === undefined && !step.every) {
    const counted = bySingular(finder, noun) ?? byWords(finder, noun);
    return counted ? { ...allMeant(counted), count } : asDetail();
  }
  const isPlural = noun === name && singular(name) !== name && step.ordinal === undefined;
  const kind = isPlural || (noun !== name && !count) ? bySingular(finder, noun, isPlural) : undefined;
  if (kind) return isPlural || step.every ? allMeant(kind) : kind;
  const part =
    some(nth(sight.details(name), step.ordinal)) ??
    (!holder && WORDS.place.includes(name) ? some([matchOf(actor.outermost, name, "name")]) : undefined) ??
    (!holder && judge.arg.exits ? wayOut(actor, name) : undefined);
  if (part || !finder.short) return part;
  return (
    (WORDS.another.includes(name) ? oneMore(finder) : undefined) ??
    byPart(finder, step, name) ??
    (noun === name ? undefined : asDetail())
  );
}

/** Of two such containers, the second has nothing that the first lacks. */
const areEmptyTwins = (a: Match, b: Match): boolean =>
  [a, b].every(
    ({ target, details }) => target.blueprint.container && !target.contents.size && !details.length,
  ) &&
  a.target.blueprint === b.target.blueprint &&
  a.target.env === b.target.env &&
  a.target.isClosed === b.target.isClosed;

/** `boat.cat`, where the boat is anywhere in sight and not on the way from the context. */
export function byFirstName(finder: Finder, [head, ...rest]: Path, name: string): Found | undefined {
  const { actor, sight, short } = finder;
  finder.scope.spend(WORK_PER_TRY);
  const named = [...sight.things(name), ...sight.details(name)];
  const starts =
    named.length || !short ? named : [...sight.thingsStarting(name), ...sight.detailsStarting(name)];
  const heads = nth(starts, head?.ordinal).slice(0, MAX_HEADS_TRIED);
  const inside = ({ target, details }: Match): Found => {
    const address = addressOf(actor, target, details);
    const exact = finder.exact(rest, address);
    if (!short || exact.matches.length || exact.fault || rest.length > 1) return exact;
    const things = details.length ? [] : sight.within(target).thingsStarting(spell(rest));
    const key = listDetails(eyesOf(actor), target, details, actor).find((each) =>
      each.startsWith(spell(rest)),
    );
    const held = some(things.filter((match) => match.target.env === target));
    return held ?? (key ? finder.exact([termStep(escapeName(key))], address) : exact);
  };
  let fallback: Found | undefined;
  for (const [at, each] of heads.entries()) {
    if (!actor.world.work.hasSpare) break;
    if (at && areEmptyTwins(each, heads[at - 1] as Match)) continue;
    const found = inside(each);
    if (found.matches.some((match) => !finder.judge.refusalOf(match))) return found;
    if (found.matches.length || found.fault) fallback ??= found;
  }
  const obstacle = closedAmong(heads);
  return fallback ?? (obstacle && finder.obstructed(obstacle));
}

/** The path with its slips mended, from what the player can see and nothing else. */
export function mended(sight: Sight, path: Path): string | undefined {
  const { world } = sight.actor;
  const nearest = (name: string): string | undefined =>
    world.work.hasSpare ? sight.nearest(name) : undefined;
  const steps = path.slice(0, 20).map(({ atom, text }) => {
    if (atom.kind !== "word" || termFor(world, atom.name)) return text;
    const words = atom.name.split(" ");
    const mend = (word: string): string => (WORDS.joining.includes(word) ? word : (nearest(word) ?? word));
    const name =
      nearest(atom.name) ??
      (words.length > 1 && words.length <= MAX_WORDS ? words.map(mend).join(" ") : atom.name);
    return name === atom.name ? text : text.replace(atom.name, () => escapeName(name));
  });
  return steps.some((text, i) => text !== path[i]?.text) ? steps.join(".") : undefined;
}

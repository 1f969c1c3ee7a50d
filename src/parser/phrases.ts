// The words of one argument: an ospec, or failing that the English for one. README.md has the rules.

import { addressOf } from "../ospec/address.js";
import { OspecError, separate, spell } from "../ospec/ast.js";
import { closedAmong } from "../ospec/evaluate.js";
import { identityOf, type Pool } from "../ospec/match.js";
import { parseOspec } from "../ospec/parser.js";
import { escapeName, termStep } from "../ospec/steps.js";
import { maskBrackets, replaceOutsideBrackets } from "../text/brackets.js";
import { fold } from "../text/grammar.js";
import { memoised } from "../text/memo.js";
import type { Refusal } from "../validation/check.js";
import { notFound, nothingLeft } from "../validation/phrasing.js";
import { cannotSee } from "../validation/sight.js";
import { noExit, nothingThatWay } from "../validation/wording.js";
import { writtenDetail } from "../world/details.js";
import { directionStarting } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { typedDirection } from "../world/typed-directions.js";
import { type OspecArg, parts } from "./args.js";
import { anyOf, WORDS } from "./english.js";
import { Finder, scopeFor } from "./find.js";
import { type Found, failed, mistakeAmong, wayOut } from "./found.js";
import { Judge } from "./judge.js";
import { withoutArticles } from "./match.js";
import { Sight } from "./sight.js";

const ARTICLE = `(?:${anyOf(WORDS.articles)}\\s+)?`;
const EXCEPT = new RegExp(`\\s${anyOf(WORDS.except)}\\s+(?:${anyOf(WORDS.definite)}\\s+)?`, "i");
const AND = new RegExp(`,?\\s+${anyOf(WORDS.and)}\\s+${ARTICLE}(?=\\S)`, "gi");
const POSSESSIVE = new RegExp(`^([^.,()\\\\]{1,100}?)${anyOf(WORDS.possessiveEndings)} ([^.,()\\\\]+)$`);
const PART_OF = new RegExp(
  `^([^.,()\\\\]{1,100}?) ${anyOf(WORDS.partOf)} ${ARTICLE}([^,()\\\\]{1,200})$`,
  "i",
);
const OWNED = new RegExp(`^${anyOf(WORDS.theirs)} ([^.,()\\\\]+)$`, "i");
const EVERY = new RegExp(
  `^${anyOf(WORDS.every)}(?: ${anyOf(WORDS.of)})?(?: ${anyOf(WORDS.definite, WORDS.mine)})? (?!${anyOf(WORDS.except, WORDS.partOf)} )`,
  "i",
);
const EVERYTHING = new RegExp(`^${anyOf(WORDS.everything)}\\b`, "i");
const MAX_OWNERS_TRIED = 20;

/** Says in ospec what English has several ways to say. */
const tidy = memoised(4096, (text) =>
  WORDS.self.includes(text.toLowerCase()) ? "me" : text.replace(EVERY, "all ").replace(EVERYTHING, "all"),
);

function asExit(finder: Finder, text: string): Found | undefined {
  const { actor } = finder;
  const direction =
    typedDirection(text.toLowerCase()) ?? (finder.short ? directionStarting(text.toLowerCase()) : undefined);
  if (direction === undefined || finder.holder) return undefined;
  const found = wayOut(actor, direction) ?? finder.exact([termStep(`\\${fold(text)}`)]);
  if (found.matches.length) return found;
  if (!typedDirection(text.toLowerCase())) return undefined;
  const names = finder.judge.arg.details ? WORDS.beyond.get(direction) : undefined;
  if (!names) return failed(noExit(direction));
  const seen = names
    .map((name) => finder.exact([termStep(name)], "here"))
    .find(({ matches }) => matches.length);
  return seen ?? failed(cannotSee(actor) ?? nothingThatWay(direction));
}

/** A name typed just as it is shown, though it holds characters that mean something in an ospec. */
function asShown({ sight }: Finder, text: string): Found[] | undefined {
  const matches = /[.,()[\]/#*~]/.test(text) ? sight.shownAs(fold(text)) : [];
  return matches.length ? [{ matches }] : undefined;
}

/** `the flag on the ship` and `the ship's flag` are `ship.flag`. */
function asPart(finder: Finder, text: string): Found[] | undefined {
  const [, owner, owned] = POSSESSIVE.exec(text) ?? [];
  const [, part = owned, whole = owner] = PART_OF.exec(text) ?? [];
  return part?.trim() && whole?.trim() ? partOf(finder, whole, part) : undefined;
}

function partOf(finder: Finder, whole: string, part: string): Found[] | undefined {
  const [wholes] = unexcepted(finder.with(new Judge(finder.actor, parts())), whole);
  if (wholes?.fault && !wholes.unknown) return [wholes];
  for (const { target, details } of wholes?.matches.slice(0, MAX_OWNERS_TRIED) ?? []) {
    const found = details.length
      ? [finder.exact([termStep(escapeName(part))], addressOf(finder.actor, target, details))]
      : finder.with(finder.judge, target).paths(part);
    if (found.every(({ matches }) => matches.length)) return found;
  }
  // An area may give a part as another name for the whole, as `collar` is for a buoy.
  const same = wholes?.matches.filter(
    ({ target, details }) => details.length && writtenDetail(target, details)?.ids.includes(fold(part)),
  );
  if (same?.length) return [{ matches: same }];
  const obstacle = closedAmong(wholes?.matches);
  return obstacle && [finder.obstructed(obstacle)];
}

const isUnknown = (founds: readonly Found[]): boolean => founds.some((found) => found.unknown);

/** `torch[lit] and cup` is bad syntax as an ospec, but good English. */
function orIfBadSyntax(asOspec: () => Found[], otherwise: () => Found[] | undefined): Found[] {
  try {
    return asOspec();
  } catch (error) {
    const found = error instanceof OspecError ? otherwise() : undefined;
    if (found) return found;
    throw error;
  }
}

/** The small words are grammar only where they are not part of a name. */
function unexcepted(finder: Finder, text: string): Found[] {
  const asList = (): Found[] | undefined => {
    const list = replaceOutsideBrackets(text, AND, () => ",");
    return list === text ? undefined : finder.paths(list);
  };
  const found = orIfBadSyntax(
    () => finder.paths(text),
    () => asShown(finder, text) ?? asList(),
  );
  if (!isUnknown(found)) return found;
  const owned = OWNED.exec(text)?.[1];
  if (owned?.trim()) {
    const ofIt = partOf(finder, WORDS.pronouns.thing, owned);
    return ofIt?.[0]?.matches.length ? ofIt : finder.paths(owned);
  }
  return asShown(finder, text) ?? asList() ?? asPart(finder, text) ?? found;
}

function except(finder: Finder, wanted: string, unwanted: string): Found[] {
  const found = unexcepted(finder, wanted);
  const named = new Set(found.flatMap(({ matches }) => matches.map(identityOf)));
  // What is excepted is looked for first among what was named, wherever the context points.
  const excepted = unexcepted(
    finder.with(finder.judge.preferring((match) => named.has(identityOf(match)))),
    unwanted,
  );
  const mistake = mistakeAmong(excepted);
  if (mistake) return [mistake];
  const left = new Set(excepted.flatMap(({ matches }) => matches.map(identityOf)));
  return found.map((each) => {
    const matches = each.matches.filter((match) => !left.has(identityOf(match)));
    return each.fault ? each : matches.length ? { matches, count: each.count } : failed(nothingLeft());
  });
}

/** What each comma-separated part of the words came to. Throws `OspecError`. */
export function findPhrase(finder: Finder, typed: string): Found[] {
  const text = tidy(typed);
  const { exits, several } = finder.judge.arg;
  const exit = exits ? asExit(finder, text) : undefined;
  if (exit) return [exit];
  const split = EXCEPT.exec(maskBrackets(text));
  if (!split) return unexcepted(finder, text);
  // Read any other way, a line with `except` in it could move the very thing that was excepted.
  const excepting = (): Found[] | undefined =>
    several
      ? except(finder, text.slice(0, split.index), text.slice(split.index + split[0].length))
      : undefined;
  const found = orIfBadSyntax(() => asShown(finder, text) ?? finder.paths(text), excepting);
  return (isUnknown(found) && excepting()) || found;
}

const finderFor = (actor: Entity, arg: OspecArg, short = false, holder?: Entity): Finder =>
  new Finder(new Judge(actor, arg), scopeFor(actor), new Sight(actor), holder, short);

/** What the words could mean to a verb with these checks, for one that takes them as plain words. */
export const findFor = (
  actor: Entity,
  arg: OspecArg,
  words: string,
  short = false,
  holder?: Entity,
): Found[] => findPhrase(finderFor(actor, arg, short, holder), words);

/** The ospec that some English stands for, such as `all except (torch[lit],key)`. Throws `OspecError`. */
export function ospecFor(actor: Entity, arg: OspecArg, words: string): string {
  const finder = finderFor(actor, arg);
  const isName = (text: string): boolean =>
    finder.paths(text).every((found) => found.matches.length && !found.ospec);
  const spelt = (text: string): string[] =>
    parseOspec(isName(text) ? text : withoutArticles(replaceOutsideBrackets(text, AND, () => ",")))
      .flatMap(separate)
      .map((path) => finder.each(path)[0]?.ospec ?? spell(path));
  const text = tidy(withoutArticles(words));
  const split = EXCEPT.exec(maskBrackets(text));
  if (!split || /[()]/.test(maskBrackets(text)) || (!/\bexcept\b/i.test(split[0]) && isName(text))) {
    const paths = spelt(text).join(",");
    // What was an ospec already stays as it was typed.
    return paths === parseOspec(text).flatMap(separate).map(spell).join(",") ? text : paths;
  }
  const dropped = spelt(text.slice(split.index + split[0].length));
  return `${spelt(text.slice(0, split.index))} except ${dropped.length > 1 ? `(${dropped})` : dropped}`;
}

/** Why an ospec that was expanded just as typed named nothing, in the words that any verb would use. */
export function whyNothing(actor: Entity, ospec: string): Refusal {
  const [found] = findFor(actor, parts(), ospec);
  const [match] = found?.matches ?? [];
  return found?.fault?.() ?? notFound(ospec, match && addressOf(actor, match.target, match.details));
}

/** All that the words name, to a verb with these checks. Bad syntax names nothing. With `short`, a part of a name will do. */
export function matchesFor(actor: Entity, words: string, arg: OspecArg = parts(), short = false): Pool {
  try {
    return findFor(actor, arg, words, short).flatMap(({ matches }) => matches);
  } catch (error) {
    if (error instanceof OspecError) return [];
    throw error;
  }
}

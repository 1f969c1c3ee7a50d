// From an ospec to a verb's candidates.

import { addressOf } from "../ospec/address.js";
import { hasSelectors, OspecError, type Path, type Step, separate, spell } from "../ospec/ast.js";
import { contextNameOf, contextOf, parseContext } from "../ospec/context.js";
import { MATCH_DETAIL, type Match, matchOf, Scope, STALE_CLONES } from "../ospec/match.js";
import { parseOspec } from "../ospec/parser.js";
import { Resolver } from "../ospec/resolve.js";
import { TERMS, termFor } from "../ospec/terms.js";
import { memoised } from "../text/memo.js";
import { requires, validate } from "../validation/check.js";
import { notFound, nothingThere, unclearPronoun } from "../validation/phrasing.js";
import { reachable } from "../validation/reach.js";
import { closed } from "../validation/wording.js";
import { writtenDetail } from "../world/details.js";
import { displaysAt } from "../world/displays.js";
import type { Entity } from "../world/entity.js";
import { gathered } from "../world/lists.js";
import { contentsSeen, eyesOf } from "../world/sight.js";
import { orInEnglish } from "./described.js";
import { anyOf, PRONOUNS, WORDS } from "./english.js";
import { allMeant, type Found, failed, onlySoMany } from "./found.js";
import type { Judge } from "./judge.js";
import { byFirstName, byName, mended } from "./names.js";
import { antecedents, obviousPerson } from "./pronouns.js";
import { findExcepting, findSelected, orAsNames } from "./selecting.js";
import type { Sight } from "./sight.js";

const MINE = new RegExp(`^${anyOf(WORDS.mine)} (.+)$`);
const AROUND = "(here,me)";
const USUAL_ROOTS = [AROUND];
/** For parsing, whether or not the result was cached. */
const WORK_PER_CHARACTER = 4;
const WORK_PER_TERM = 80;
const WORK_PER_THING = 8;

const pathsIn = memoised(4096, (text) => parseOspec(text).flatMap(separate));

const workOfParsing = memoised(
  4096,
  (ospec) => WORK_PER_CHARACTER * ospec.length + WORK_PER_TERM * ospec.split(/[.,([]/).length,
);

/** A detail that has the name of what it is a part of. */
function isNamesake({ target, details }: Match, name: string): boolean {
  const whole = details.length > 1 ? writtenDetail(target, details.slice(0, -1)) : target.blueprint;
  return details.length > 0 && (whole?.ids.includes(name) ?? false);
}

/** One for a whole command, so that all its readings share one limit of work. */
export const scopeFor = (actor: Entity): Scope =>
  new Scope(actor.world, actor, eyesOf(actor), MATCH_DETAIL | STALE_CLONES);

export class Finder {
  readonly actor: Entity;
  readonly sight: Sight;

  /** With a `holder`, names are looked for in it alone. */
  constructor(
    readonly judge: Judge,
    readonly scope: Scope,
    private readonly room: Sight,
    readonly holder?: Entity,
    /** The start of a name will do. */
    readonly short = false,
  ) {
    this.actor = judge.actor;
    this.sight = room.within(holder);
  }

  with(judge: Judge, holder = this.holder): Finder {
    return new Finder(judge, this.scope, this.room, holder, this.short);
  }

  /** Throws `OspecError`. */
  paths(ospec: string): Found[] {
    this.actor.world.work.spend(workOfParsing(ospec));
    return gathered(pathsIn(ospec), (path) => this.each(path));
  }

  /** What one path comes to. `(apple,pear) except pear` has a result for each of its first paths. */
  each(path: Path): Found[] {
    const only = path.length === 1 && path[0]?.ordinal === undefined ? path[0]?.atom : undefined;
    if (only?.kind === "except") return findExcepting(this, spell(path), only);
    const asTyped = (finder: Finder): Found =>
      hasSelectors(path) ? orAsNames(finder, path, () => finder.path(path)) : finder.path(path);
    const found = orInEnglish(this, path, asTyped);
    if (found.matches.length && this.judge.arg.setsContext && path.length === 1)
      return [{ ...found, typed: spell(path) }];
    return [found.matches.length ? this.#withSource(path, found) : (this.#onShow(path) ?? found)];
  }

  #onShow(path: Path): Found | undefined {
    if (!this.judge.arg.onShow || this.holder || !this.actor.world.work.hasSpare) return undefined;
    return displaysAt(this.actor)
      .flatMap((display) => this.with(this.judge, display).each(path))
      .find(({ matches }) => matches.length);
  }

  /** A finder for which the start of a name will not do. */
  strict(): Finder {
    return new Finder(this.judge, this.scope, this.room, this.holder);
  }

  /** After `look crate`, `drop ore` is the one in the crate, which would surprise a player who has ore in hand. */
  #withSource(path: Path, found: Found): Found {
    const { actor, judge } = this;
    const [match] = found.matches;
    const from = match?.target.env;
    if (!match || !from || from.isRoom || from.isLiving || match.by !== "name" || found.isSpecific)
      return found;
    if (this.holder || path.length > 1 || judge.arg.details) return found;
    const isRival = (thing: Entity): boolean =>
      thing.blueprint.ids.includes(match.id) && !judge.refusalOf(matchOf(thing, match.id, "name"));
    const isSole = found.matches.every(({ target }) => target.env === from);
    return isSole && contentsSeen(eyesOf(actor), actor).some(isRival) ? { ...found, from } : found;
  }

  path(path: Path): Found {
    const step = path.length === 1 ? path[0] : undefined;
    if (step?.atom.kind === "select") return findSelected(this, path, step.atom);
    if (step && PRONOUNS.has(step.text)) {
      const known = antecedents(this.actor, step.text, (match) => !this.judge.refusalOf(match));
      if (known.length) return allMeant({ matches: known, isSpecific: known.length === 1 });
      // A guess, so it waits for the try in which short forms will do.
      const matches = obviousPerson(this.actor, step.text);
      if (matches.length && this.short) return { matches };
      return { ...failed(unclearPronoun(step.text)), unknown: matches.length > 0 };
    }
    const { all } = this.judge.arg;
    if (step?.text === "all" && (this.holder || all)) {
      return this.#everythingIn(
        this.holder ?? (all === "me" ? this.actor : (this.actor.enclosure ?? this.actor.outermost)),
      );
    }

    const exact = this.exact(path);
    // A detail, or a player called Apple, must not keep the verb from the apple that it could act on.
    const isInTheWay = (match: Match): boolean =>
      match.details.length
        ? !this.judge.arg.details
        : match.target === this.actor && this.judge.refusalOf(match) !== undefined;
    const makesSense = (match: Match): boolean => !this.judge.refusalOf(match);
    if (exact.fault || exact.matches.some(makesSense)) return exact;
    const [head] = path as [Step];
    const name =
      head.atom.kind === "word" && (head.atom.plain || !termFor(this.actor.world, head.atom.name))
        ? head.atom.name
        : undefined;
    const isFound = !exact.matches.every(isInTheWay);
    if (isFound && (head.ordinal !== undefined || !this.actor.world.work.hasSpare)) return exact;
    const mine =
      name !== undefined && step && !this.holder && !isFound ? MINE.exec(step.text)?.[1] : undefined;
    if (mine) {
      const carried = this.with(this.judge, this.actor).paths(mine)[0] as Found;
      // What one takes back is no longer carried.
      return carried.unknown && this.judge.arg.action?.name === "take"
        ? (this.paths(mine)[0] as Found)
        : carried;
    }
    const second =
      name === undefined ? undefined : step ? byName(this, step, name) : byFirstName(this, path, name);
    // What was found makes no sense for the verb, so only something that does may take its place.
    if (second && (!isFound || second.matches.some(makesSense))) return second;
    if (exact.matches.length) return exact;
    const typed = path.map(({ text }) => text).join(".");
    return {
      matches: [],
      unknown: true,
      fault: () => notFound(typed, this.#suggestion(path), this.holder, this.actor),
    };
  }

  /** Only what would work is suggested. */
  #suggestion(path: Path): string | undefined {
    if (!this.actor.world.work.hasSpare) return undefined;
    const meant = mended(this.room, path);
    try {
      return meant && this.paths(meant).every(({ matches }) => matches.length) ? meant : undefined;
    } catch (error) {
      if (error instanceof OspecError) return undefined;
      throw error;
    }
  }

  #everythingIn(holder: Entity): Found {
    const things = contentsSeen(eyesOf(this.actor), holder).filter((thing) => !thing.isPlayer);
    holder.world.work.spend(WORK_PER_THING * things.length);
    if (!things.length) return failed(nothingThere(holder, this.actor));
    return { matches: things.map((thing) => matchOf(thing, "all", "keyword")) };
  }

  /** Given the address of something, it looks inside that alone. */
  exact(path: Path, inside = this.holder && addressOf(this.actor, this.holder)): Found {
    const { actor, judge } = this;
    let context = inside ?? judge.arg.context ?? contextOf(actor);
    let found = this.#resolve(path, context, inside);
    const step = path[0]?.atom.kind === "select" ? path[0].atom.base : path[0];
    if (inside || path.length > 1 || step?.atom.kind !== "word" || !found.matches.length) return found;
    // `look board` twice is the board again, and only `board.board` is its detail of that name.
    const { name } = step.atom;
    // The same holds for a bag that has a bag in it, and for a short form that is also the name of a detail.
    let isRepeat = judge.arg.details && spell(path) === contextNameOf(actor);
    while (
      context.includes(".") &&
      found.matches.length &&
      found.matches.every((match) => (isRepeat && match.by === "name") || isNamesake(match, name))
    ) {
      isRepeat = false;
      context = spell(parseContext(context).slice(0, -1));
      found = this.#resolve(path, context);
    }
    // A verb that has no side of its own for `all`, as `close` has none, means both the floor and the hands.
    const { all, several, details, roots } = judge.arg;
    const isAtHand = ({ target }: Match): boolean => target.env === actor || target.env === actor.env;
    const isBoth = (step.every || name === "all") && several && !all && !details && !roots;
    return isBoth && found.matches.every(isAtHand) ? this.#resolve(path, AROUND) : found;
  }

  #resolve(path: Path, context: string, inside?: string): Found {
    const { judge } = this;
    // From a boat, `here` is the boat, and the room round it is tried next.
    const usual = judge.arg.roots ?? USUAL_ROOTS;
    const near = this.actor.enclosure ? [...usual, "here.e"] : usual;
    // A module's term may mean something with nothing in front, as `users` does.
    const { atom } = path[0] as Step;
    const term = atom.kind === "word" && !atom.plain ? termFor(this.actor.world, atom.name) : undefined;
    const standsAlone = term?.first && this.actor.world.registry(TERMS).get(term.name);
    const roots = inside ? [inside] : standsAlone ? [...near, ""] : near;
    const matchesOnly = !judge.arg.setsContext;
    const anchored = !inside;
    this.scope.obstacle = undefined;
    if (judge.hasPreference) {
      const sensible = (match: Match): boolean => judge.prefers(match);
      const best = new Resolver(this.scope, {
        context,
        roots,
        sensible,
        countable: sensible,
        anchored,
        matchesOnly,
      }).one(path);
      if (best.matches.some(sensible))
        return path.length > 1 ? best : { ...best, matches: best.matches.filter(sensible) };
    }
    const sensible = (match: Match): boolean => !judge.refusalOf(match);
    const countable = (match: Match): boolean => !judge.refusalOf(match)?.misplaced;
    const found = new Resolver(this.scope, {
      context,
      roots,
      sensible,
      countable,
      matchesOnly,
      anchored,
    }).one(path);
    // `drop bag.coin` is about the closed bag in hand, not the open one on the floor.
    const isElsewhere =
      !inside && path.length > 1 && found.matches.length > 0 && !found.matches.some(countable);
    const carried = isElsewhere ? this.exact(path, "me") : undefined;
    if (found.matches.length) return carried?.fault ? carried : found;
    if (found.counted?.length) return failed(onlySoMany(found.counted));
    const obstacle = this.scope.obstacle as Entity | undefined;
    return obstacle ? this.obstructed(obstacle) : found;
  }

  /** A closed container stopped the search; one round it may have stopped the hand sooner. */
  obstructed(obstacle: Entity): Found {
    const { judge } = this;
    const outer = requires(judge.arg.checks, reachable)
      ? validate(reachable, { actor: this.actor, thing: obstacle })
      : undefined;
    return failed(outer ?? { check: reachable.name, ...closed(obstacle) });
  }
}

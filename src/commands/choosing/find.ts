// From the words of one argument to its candidates. docs/commands.md has the rules.
import { addressOf } from "../../ospec/address.js";
import type { Path } from "../../ospec/ast.js";
import { contextOf } from "../../ospec/context.js";
import { identityOf, MATCH_DETAIL, type Match, matchOf, Scope, STALE_CLONES } from "../../ospec/match.js";
import { parseOspec } from "../../ospec/parser.js";
import { Resolver } from "../../ospec/resolve.js";
import { escapeName, termStep } from "../../ospec/steps.js";
import { termFor } from "../../ospec/terms.js";
import { fold } from "../../text/grammar.js";
import { memoised } from "../../text/memo.js";
import { type Refusal, requires, validate } from "../../validation/check.js";
import { notFound, nothingLeft, nothingThere, unclearPronoun } from "../../validation/phrasing.js";
import { reachable } from "../../validation/reach.js";
import { closed, noExit } from "../../validation/wording.js";
import { fullDirection } from "../../world/directions.js";
import type { Entity } from "../../world/entity.js";
import { contentsSeen, eyesOf } from "../../world/sight.js";
import { parts } from "../args.js";
import { allMeant, type Found, failed, onlySoMany, wayOut } from "./found.js";
import { Judge } from "./judge.js";
import { suggestion } from "./loose.js";
import { antecedents, PRONOUNS } from "./pronouns.js";
import { secondTry } from "./second-try.js";

const USUAL_ROOTS = ["(here,me)"];
const EXCEPT = /\s(?:except(?: for)?|but(?: not)?)\s+(?:the\s+)?/i;

/** Says in ospec what English has several ways to say. */
const tidy = memoised(4096, (text) =>
  text
    .replace(/^(?:all|every|each|both)(?: of)?(?: the| my)? (?!except |but )/i, "all ")
    .replace(/^(?:everything|both)\b/i, "all")
    .replace(/^(?:myself|self)$/i, "me"),
);

/** `(apple,bag)` is chosen from as `apple,bag` is. */
const separate = (path: Path): Path[] => {
  const only = path.length === 1 && path[0]?.ordinal === undefined ? path[0]?.atom : undefined;
  return only?.kind === "group" ? only.branches.flatMap(separate) : [path];
};

const pathsIn = memoised(4096, (text) => parseOspec(text).flatMap(separate));

export class Finder {
  readonly #actor: Entity;
  readonly #scope: Scope;

  /** With a `holder`, names are looked for in it alone. */
  constructor(
    private readonly judge: Judge,
    private readonly holder?: Entity,
  ) {
    this.#actor = judge.actor;
    this.#scope = new Scope(judge.actor.world, judge.actor, eyesOf(judge.actor), MATCH_DETAIL | STALE_CLONES);
  }

  /** Throws `OspecError`. */
  find(typed: string): Found[] {
    const text = tidy(typed);
    const exit = this.judge.arg.exits ? this.#exit(text) : undefined;
    if (exit) return [exit];
    const found = this.#paths(text);
    if (!found.some((each) => each.unknown)) return found;
    const asOneName =
      /[.,()]/.test(text) && !text.includes("\\") ? this.#path([termStep(escapeName(text))]) : undefined;
    if (asOneName && !asOneName.unknown) return [asOneName];
    // These words are grammar only where they are not part of a name.
    const except = EXCEPT.exec(text);
    if (except) return this.#except(text.slice(0, except.index), text.slice(except.index + except[0].length));
    const list = text.replace(/,?\s+and\s+(?:(?:the|an?|some)\s+)?(?=\S)/gi, ",");
    return list === text ? found : this.#paths(list);
  }

  #paths(text: string): Found[] {
    return pathsIn(text).map((path) => this.#path(path));
  }

  #except(wanted: string, unwanted: string): Found[] {
    const found = this.#paths(wanted);
    const named = new Set(found.flatMap(({ matches }) => matches.map(identityOf)));
    // What is excepted is looked for first among what was named, wherever the context points.
    const judge = this.judge.preferring((match) => named.has(identityOf(match)));
    const excepted = new Finder(judge, this.holder).find(unwanted);
    const mistake = excepted.find(({ fault }) => fault);
    if (mistake) return [mistake];
    const left = new Set(excepted.flatMap(({ matches }) => matches.map(identityOf)));
    return found.map((each) => {
      const matches = each.matches.filter((match) => !left.has(identityOf(match)));
      return each.fault ? each : matches.length ? { matches, count: each.count } : failed(nothingLeft());
    });
  }

  #exit(text: string): Found | undefined {
    const direction = fullDirection(text.toLowerCase());
    if (direction === undefined || this.holder) return undefined;
    const asName = (): Found => this.#exact([termStep(`\\${fold(text)}`)]);
    const found = wayOut(this.#actor, direction) ?? asName();
    return found.matches.length ? found : failed(noExit(direction));
  }

  #path(path: Path): Found {
    const step = path.length === 1 ? path[0] : undefined;
    const word = step?.atom.kind === "word" ? step.atom : undefined;
    if (step && PRONOUNS.has(step.text)) {
      const matches = antecedents(this.#actor, step.text);
      return matches.length ? allMeant({ matches }) : failed(unclearPronoun(step.text));
    }
    const { all } = this.judge.arg;
    if (step?.text === "all" && (this.holder || all)) {
      return this.#everythingIn(this.holder ?? (all === "me" ? this.#actor : this.#actor.outermost));
    }

    const exact = this.#exact(path);
    const onlyDetails = !this.judge.arg.details && exact.matches.every((match) => match.details.length);
    if (exact.fault || (exact.matches.length && !onlyDetails)) return exact;
    const isPlainName = step && word && (word.plain || !termFor(this.#actor.world, word.name));
    const mine = isPlainName && !this.holder ? /^my (.+)$/.exec(step.text)?.[1] : undefined;
    if (mine) return new Finder(this.judge, this.#actor).find(mine)[0] as Found;
    const retry = {
      judge: this.judge,
      holder: this.holder,
      scope: this.#scope,
      exact: (other: Path) => this.#exact(other),
    };
    const second = isPlainName ? secondTry(retry, step, word.name) : undefined;
    if (second) return second;
    if (exact.matches.length) return exact;
    const typed = path.map(({ text }) => text).join(".");
    return {
      matches: [],
      unknown: true,
      fault: () => notFound(typed, suggestion(this.#actor, path), this.holder),
    };
  }

  #everythingIn(holder: Entity): Found {
    const things = contentsSeen(eyesOf(this.#actor), holder).filter((thing) => thing !== this.#actor);
    if (!things.length) return failed(nothingThere(holder, this.#actor));
    return { matches: things.map((thing) => matchOf(thing, "all", "keyword")) };
  }

  #exact(path: Path): Found {
    const { judge } = this;
    const inside = this.holder && addressOf(this.#actor, this.holder);
    const context = inside ?? contextOf(this.#actor);
    const roots = inside ? [inside] : (judge.arg.roots ?? USUAL_ROOTS);
    this.#scope.obstacle = undefined;
    if (judge.hasPreference) {
      const sensible = (match: Match): boolean => judge.prefers(match);
      const best = new Resolver(this.#scope, { context, roots, sensible, countable: sensible }).one(path);
      if (best.matches.some(sensible))
        return path.length > 1 ? best : { ...best, matches: best.matches.filter(sensible) };
    }
    const sensible = (match: Match): boolean => !judge.refusalOf(match);
    const countable = (match: Match): boolean => !judge.refusalOf(match)?.misplaced;
    const found = new Resolver(this.#scope, { context, roots, sensible, countable }).one(path);
    if (found.matches.length) return found;
    if (found.counted?.length) return failed(onlySoMany(found.counted));
    const obstacle = this.#scope.obstacle as Entity | undefined;
    if (!obstacle) return found;
    const outer = requires(judge.arg.checks, reachable)
      ? validate(reachable, { actor: this.#actor, thing: obstacle })
      : undefined;
    return failed(outer ?? { check: reachable.name, ...closed(obstacle) });
  }
}

/** Why an ospec that was expanded just as typed named nothing, in the words that any verb would use. */
export function whyNothing(actor: Entity, ospec: string): Refusal {
  const [found] = new Finder(new Judge(actor, parts())).find(ospec);
  const [match] = found?.matches ?? [];
  return found?.fault?.() ?? notFound(ospec, match && addressOf(actor, match.target, match.details));
}

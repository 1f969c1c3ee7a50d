// Turns a sum into a function of one match. Its names are looked up once, however many matches there are.

import { fold, withoutArticle } from "../text/grammar.js";
import { closest } from "../text/suggest.js";
import { IS_AUTHOR } from "../world/accounts.js";
import { mayBuild } from "../world/authority.js";
import { type FlagValue, flagOf } from "../world/flags.js";
import type { World } from "../world/world.js";
import { columnAt, type Ospec, type Path, UnknownProperty } from "./ast.js";
import { applyPath } from "./evaluate.js";
import { distinct, type Match, matchOf, type Pool, type Scope } from "./match.js";
import { parseSum } from "./parser.js";
import {
  declarationsOf,
  NAME_SOURCES,
  type NameSource,
  type PropertyValue,
  propertiesIn,
  type ValueReader,
  valueFrom,
} from "./properties.js";
import { selectorFault } from "./selectors.js";
import { termStep } from "./steps.js";
import { operate, type Reference, type Sum, sumOfDice, totalOf } from "./sums.js";

/** Gives `undefined` where a value is not set, or may not be known. */
export type MatchReader = (match: Match) => PropertyValue | undefined;

const WORK_PER_NODE = 2;
/** As rules do, a sum may read a value of one of these, whatever the member. */
const FIXED_HOLDERS = /^(?:me|here|player|thing|other|each|\$.*|\/.*)$/;

const sourcesFor = ({ world, eyes }: Scope): readonly NameSource[] =>
  !eyes || eyes.get(IS_AUTHOR) ? world.registry(NAME_SOURCES).all() : [];

/** Every name that the asker can use in a selector. An author is not told of other areas' flags. */
export function namesFor(scope: Scope): string[] {
  const sources = sourcesFor(scope).filter(({ isFlags }) => !isFlags || !scope.eyes);
  const names = [
    propertiesIn(scope.world).map(({ name }) => name),
    ...sources.map((each) => [...each.names(scope.world)]),
  ];
  return [...new Set(names.flat())];
}

/** A value as a sum takes it: what is not set is 0, and words are folded. */
export const asOperand = (value: PropertyValue | undefined): FlagValue =>
  typeof value === "string" ? fold(value) || 0 : value || 0;

export class Compiler {
  constructor(
    private readonly scope: Scope,
    private readonly source: string,
  ) {}

  /** Throws an `OspecError` for a name that is not known. */
  compile(sum: Sum): MatchReader {
    const { scope } = this;
    if (typeof sum !== "object") return () => sum;
    if (sum.kind === "dice")
      return () => {
        scope.spend(sum.dice);
        return sumOfDice(sum, scope.random);
      };
    if (sum.kind === "count") {
      const find = this.#finder(sum.ospec);
      return (match) => find(match).length;
    }
    if (sum.kind !== "operation") return this.#reference(sum);
    const { op, of } = sum;
    const [left] = of;
    // `[name = torch]` is true of "a torch".
    const isOfName =
      (op === "=" || op === "!=") && typeof left === "object" && "name" in left && left.name === "name";
    const operands = of.map((each) => (isOfName ? bare(this.compile(each)) : this.compile(each)));
    let member: Match;
    const valueOfOperand = (read: MatchReader): FlagValue => asOperand(read(member));
    return (match) => {
      scope.spend(WORK_PER_NODE);
      member = match;
      return operate(op, operands, valueOfOperand);
    };
  }

  #reference(reference: Reference): MatchReader {
    const { kind, holder, text, name } = reference;
    const { scope } = this;
    if (!holder) return this.#named(reference);
    // `stats.level` is a key inside an area key, and `e.dark` a value of what an ospec names.
    const nested = kind === "name" ? this.#fromSources(text, false) : undefined;
    if (nested) return this.#ofTarget(nested);
    if (text === `world.${name}`) {
      const read = this.#fromSources(name, kind === "flag");
      if (!read && !scope.eyes) throw this.#unknown(reference);
      return () => (scope.eyes ? undefined : read?.(scope.world, scope.flagOf));
    }
    const read = this.#named(reference);
    const find = this.#finder(holder, kind !== "sum");
    if (kind === "sum") return (match) => totalOf(find(match).map((each) => asOperand(read(each))));
    return (match) => {
      const [first] = find(match);
      return first && read(first);
    };
  }

  #named(reference: Reference): MatchReader {
    const { scope } = this;
    const { eyes, who, world } = scope;
    const { name, kind } = reference;
    const declarations = kind === "flag" ? undefined : declarationsOf(world, name);
    if (declarations) return ({ target, details }) => valueFrom(declarations, target, details, eyes, who);
    if (kind === "flag" && !sourcesFor(scope).length) return () => undefined;
    const read = this.#fromSources(name, kind === "flag");
    if (read) return this.#ofTarget(read);
    if (kind === "flag" && (scope.bounds || this.#isSetOnAnything(name)))
      return this.#ofTarget((holder, flags) => flags(holder, name));
    throw this.#unknown(reference);
  }

  /** A module may set a flag that no file mentions. */
  #isSetOnAnything(name: string): boolean {
    const { world, eyes } = this.scope;
    this.scope.spend(world.size);
    for (const entity of world.entities())
      if (flagOf(entity, name) !== undefined && (!eyes || mayBuild(eyes, entity))) return true;
    return false;
  }

  #fromSources(name: string, flagsOnly: boolean): ValueReader | undefined {
    const readers = sourcesFor(this.scope)
      .filter(({ isFlags }) => isFlags || !flagsOnly)
      .toSorted((a, b) => Number(!a.isFlags) - Number(!b.isFlags))
      .flatMap((source) => source.readerOf(this.scope.world, name) ?? []);
    if (readers.length < 2) return readers[0];
    return (holder, flags) => readers.map((read) => read(holder, flags)).find((value) => value !== undefined);
  }

  #ofTarget(read: ValueReader): MatchReader {
    const { eyes, flagOf } = this.scope;
    return ({ target, details }) =>
      details.length || (eyes && !mayBuild(eyes, target)) ? undefined : read(target, flagOf);
  }

  /** What an ospec names when it starts from a member. */
  #finder(ospec: Ospec, mayBeFixed = false): (member: Match) => Pool {
    const { scope } = this;
    const fault = selectorFault(scope, ospec);
    if (fault) throw fault;
    const follow = (path: Path, member: Match): Pool =>
      mayBeFixed && FIXED_HOLDERS.test(path[0]?.text ?? "")
        ? this.#fixed(path)
        : applyPath(scope, [member], path);
    return (member) => {
      const { obstacle } = scope;
      const [only] = ospec as [Path];
      const found =
        ospec.length === 1 ? follow(only, member) : distinct(ospec.flatMap((path) => follow(path, member)));
      scope.obstacle = obstacle;
      return scope.reachable(found);
    };
  }

  #fixed([first, ...rest]: Path): Pool {
    const { scope } = this;
    const { text } = first as Path[0];
    const room = scope.who?.outermost;
    if (text === "here") return room ? applyPath(scope, [matchOf(room, text, "keyword")], rest) : [];
    return applyPath(scope, undefined, [termStep(/^(?:me$|[$/])/.test(text) ? text : `$${text}`), ...rest]);
  }

  #unknown({ name, offset }: Reference): UnknownProperty {
    const names = namesFor(this.scope);
    this.scope.spend(4 * names.length);
    const meant = wordedAs(this.scope.world, name) ?? closest(name, names);
    return new UnknownProperty(name, meant, this.source, columnAt(this.source, offset));
  }
}

function bare(read: MatchReader): MatchReader {
  return (match) => {
    const value = read(match);
    return typeof value === "string" ? withoutArticle(value) : value;
  };
}

/** The selector that a word of English stands for: `unlit` is `not lit`. */
function wordedAs(world: World, word: string): string | undefined {
  for (const { name, words = {} } of propertiesIn(world)) {
    if (word === name) continue;
    if (words.negations?.includes(word)) return `not ${name}`;
    if (words.least?.includes(word)) return `by ${name}`;
    if (words.most?.includes(word)) return `by -${name}`;
    if (words.adjectives?.includes(word) || words.nouns?.includes(word)) return name;
  }
  return undefined;
}

/**
 * Returns a function that works out a sum, such as `cost * 2` or a lone `cost`, for a match, as a selector would.
 * Throws an `OspecError` for bad syntax or an unknown name.
 */
export const readerOfSum = (scope: Scope, source: string): MatchReader =>
  new Compiler(scope, source).compile(parseSum(source));

import { addressOf } from "./address.js";
import {
  type Atom,
  type Except,
  groupOf,
  hasSelectors,
  type Ospec,
  type Path,
  type Step,
  separate,
  spell,
  united,
  usesChance,
} from "./ast.js";
import { joined, parseContext, poolsAlong } from "./context.js";
import { applyPath, candidates, type Input, noteObstacle, nth } from "./evaluate.js";
import { excepting } from "./except.js";
import { distinct, LIMIT_ONE, type Match, type Pool, type Scope } from "./match.js";
import { variableOf } from "./reach.js";
import { applySelectors, selectorFault } from "./selectors.js";
import { exceptStep, selectStep } from "./steps.js";

export interface Search {
  readonly context: string;
  /** Root contexts, tried in order after the context. */
  readonly roots: readonly string[];
  /** An attempt with no sensible match is used only if no later one does better. */
  sensible?(match: Match): boolean;
  /** Given, a last ordinal counts only these, and only in the first attempt where the name makes sense. */
  countable?(match: Match): boolean;
  /**
   * If true, a path that begins with `me`, `here` or `users` ignores the context, and `living` is those in the room. Verbs
   * ask for it. One that begins with a variable ignores the context unless this is false.
   */
  readonly anchored?: boolean;
  /** A path that begins with `/` or `~` ignores the context too. */
  readonly absolute?: boolean;
  /** The caller will not set a context, so none need be worked out. */
  readonly matchesOnly?: boolean;
  /** Hears of each attempt, and of the pool after each of its steps. */
  readonly trace?: { attempt(prefix: string, pool: Input): void; step(text: string, pool: Pool): void };
}

export interface Resolution {
  readonly matches: Pool;
  /** The context that these matches would set. */
  readonly context: Path;
  /** When an ordinal went past the end: what there was to count. */
  readonly counted?: Pool;
}

interface Attempt {
  readonly prefix: Path;
  readonly pool: Input;
  readonly isRoot?: boolean;
}

interface Reached {
  readonly found: Pool;
  readonly ordinal?: number;
}

const ANCHORS = new Map([
  ["me", ""],
  ["here", ""],
  ["users", ""],
  ["living", "here.all"],
]);
const WORK_PER_ATTEMPT = 30;
/** A context spells out at most this many things that chance chose. */
const MAX_CHOSEN = 20;

const NOTHING: Resolution = { matches: [], context: [] };

/** An `all` in the context says nothing about what the command means. */
const afresh = (pool: Pool): Pool =>
  pool.some((match) => match.every) ? pool.map((match) => ({ ...match, every: false })) : pool;

/** Keeps the branches of a root group that the matches came through. */
function narrowed(root: Path, matches: Pool): Path {
  const [first, ...rest] = root;
  if (first?.atom.kind !== "group") return root;
  return [
    ...united(first.atom.branches.filter((_, i) => matches.some((match) => match.origin === i))),
    ...rest,
  ];
}

/** Whether its paths are each resolved on their own when it begins a path. */
const isBracketed = (atom: Atom): boolean =>
  atom.kind === "group" || atom.kind === "except" || (atom.kind === "select" && isBracketed(atom.base.atom));

/** Resolves paths against one context, with backtracking. It only reads. */
export class Resolver {
  readonly #context: Path;
  #want: number;
  #contextPools: Pool[] | undefined;
  readonly #rootPools: Pool[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly search: Search,
  ) {
    this.#context = parseContext(search.context);
    this.#want = scope.flags & LIMIT_ONE && !search.sensible ? 1 : Infinity;
  }

  /** Each path on its own. */
  all(ospec: Ospec, whole = true): Resolution {
    const found: Resolution[] = [];
    for (const path of ospec) {
      const resolution = this.one(path, whole);
      if (ospec.length === 1) return resolution;
      if (resolution.matches.length) found.push(resolution);
      if (whole && this.#want === 1 && found.length && !ospec.some(hasSelectors)) break;
    }
    return {
      matches: distinct(found.flatMap(({ matches }) => matches)),
      context: united(found.map(({ context }) => context)),
    };
  }

  /** `whole` is false for a path that more steps follow, whose matches are neither judged nor limited. */
  one(path: Path, whole = true): Resolution {
    if (!hasSelectors(path)) return this.#resolve(path, whole);
    const resolution = this.#unlimited(() => this.#resolve(path, whole));
    const fault = selectorFault(this.scope, [path]);
    if (fault) throw fault;
    const { matches } = resolution;
    const isChosen = matches.length > 0 && !this.search.matchesOnly && usesChance([path]);
    return isChosen ? { matches, context: this.#addressOf(matches) } : resolution;
  }

  /** A context names the very things that chance chose, so that it does not choose again. */
  #addressOf(matches: Pool): Path {
    const { who } = this.scope;
    if (!who || matches.length > MAX_CHOSEN) return parseContext("here");
    return united(matches.map(({ target, details }) => parseContext(addressOf(who, target, details))));
  }

  /** An order, a position or an exception needs every match, even where the caller wants only the first. */
  #unlimited(resolve: () => Resolution): Resolution {
    const want = this.#want;
    this.#want = Infinity;
    try {
      return resolve();
    } finally {
      this.#want = want;
    }
  }

  #resolve(path: Path, whole: boolean): Resolution {
    const first = path[0] as Step;
    if (isBracketed(first.atom)) return this.#fromGroup(path, whole);
    const sensible = whole ? this.search.sensible : undefined;
    const countable = whole ? this.search.countable : undefined;
    let fallback = NOTHING;
    const attempts = this.#context.length || 1;
    const anchor = this.#anchorFor(first);
    const tries = anchor ? 1 : attempts + this.search.roots.length;
    for (let i = 0; i < tries; i++) {
      const attempt = anchor ?? (i < attempts ? this.#afterContext(i) : this.#afterRoot(i - attempts));
      if (!attempt) continue;
      this.scope.world.work.spend(WORK_PER_ATTEMPT + this.#context.length + path.length);
      this.search.trace?.attempt(spell(attempt.prefix), attempt.pool);
      const { found, ordinal } = this.#reach(attempt.pool, path, whole, false);
      const countsHere = ordinal !== undefined && countable !== undefined;
      const judged = countsHere ? found : nth(found, ordinal);
      if (!judged.length) continue;
      const makesSense = !sensible || judged.some(sensible);
      // Of attempts that make no sense, one with a thing in the right place has the better reason to give.
      const isNearer = countable && !fallback.matches.some(countable) && judged.some(countable);
      if (!makesSense && fallback !== NOTHING && !isNearer) continue;
      const counted = countsHere && makesSense ? found.filter(countable) : found;
      const matches = countsHere ? nth(counted, ordinal) : judged;
      const resolution = matches.length
        ? { matches, context: this.#contextAfter(attempt, path, matches) }
        : { ...NOTHING, counted };
      if (makesSense) return resolution;
      fallback = resolution;
    }
    return fallback;
  }

  #anchorFor({ atom }: Step): Attempt | undefined {
    const { anchored, absolute } = this.search;
    if (atom.kind === "select") return atom.fault ? undefined : this.#anchorFor(atom.base);
    const word = atom.kind === "word" && !atom.plain ? atom.name : "";
    const isAbsolute = absolute && atom.kind === "path" && /^[/~]/.test(atom.pattern);
    const isVariable = anchored !== false && variableOf(this.scope.who, word);
    const ospec = isAbsolute || isVariable ? "" : anchored ? ANCHORS.get(word) : undefined;
    if (ospec === undefined) return undefined;
    const prefix = parseContext(ospec);
    return { prefix, pool: prefix.length ? applyPath(this.scope, undefined, prefix) : undefined };
  }

  #contextAfter({ prefix, isRoot }: Attempt, path: Path, matches: Pool): Path {
    return this.search.matchesOnly ? path : joined(isRoot ? narrowed(prefix, matches) : prefix, path);
  }

  #bracketed(atom: Atom, whole: boolean): Resolution {
    if (atom.kind === "except") return this.#unlimited(() => this.#excepting(atom, whole));
    if (atom.kind !== "select") return this.all(atom.kind === "group" ? atom.branches : [], whole);
    const base = this.#bracketed(atom.base.atom, whole);
    const matches = applySelectors(this.scope, base.matches, atom, whole ? this.search.countable : undefined);
    this.search.trace?.step(atom.brackets, matches);
    const [only, more] = base.context;
    const group =
      only && !more && isBracketed(only.atom) && only.ordinal === undefined ? only : groupOf([base.context]);
    return matches.length ? { matches, context: [selectStep(group, atom)] } : NOTHING;
  }

  #excepting({ kept, dropped, literal }: Except, whole: boolean): Resolution {
    const quietly = new Resolver(this.scope, { ...this.search, trace: undefined });
    if (literal && quietly.#resolve(literal.path, false).matches.length)
      return this.all(literal.ospec, whole);
    const found = this.all(kept, whole);
    // A context is read with nothing in front, so it must spell out the way to each exception that needed one.
    const ways = new Map<Path, Path>();
    const matches = excepting(this.scope, found.matches, dropped, (path) => {
      const { matches, context } = quietly.#unlimited(() => quietly.#resolve(path, false));
      if (matches.length) ways.set(path, context);
      return matches;
    });
    this.search.trace?.step(`except ${dropped.map(spell).join(",")}`, matches);
    if (!matches.length) return NOTHING;
    return {
      matches,
      context: [
        exceptStep(
          [found.context],
          dropped.flatMap(separate).map((path) => ways.get(path) ?? path),
        ),
      ],
    };
  }

  #fromGroup(path: Path, whole: boolean): Resolution {
    const [first, ...rest] = path as [Step, ...Step[]];
    const union = this.#bracketed(first.atom, whole && !rest.length && first.ordinal === undefined);
    const pool = nth(union.matches, first.ordinal);
    if (!pool.length) return NOTHING;
    if (!rest.length && first.ordinal === undefined) return union;
    const { found, ordinal } = rest.length ? this.#reach(pool, rest, whole, true) : { found: pool };
    const head =
      first.ordinal === undefined
        ? union.context
        : parseContext(`${first.ordinal}.(${spell(union.context)})`);
    return { matches: nth(found, ordinal), context: joined(head, rest) };
  }

  /** Applies a path, all but its last ordinal. `typed` says that the player's own words chose `input`. */
  #reach(input: Input, path: Path, whole: boolean, typed: boolean): Reached {
    let pool = input;
    for (let i = 0; ; i++) {
      const step = path[i] as Step;
      const isLast = i === path.length - 1;
      const reached =
        isLast && whole
          ? candidates(this.scope, pool, step, this.#want, this.search.countable)
          : candidates(this.scope, pool, step, Infinity);
      const next = nth(reached.found, reached.ordinal);
      this.search.trace?.step(step.text, next);
      if (!reached.found.length && (typed || i > 0)) noteObstacle(this.scope, pool);
      if (isLast) return reached;
      if (!next.length) return { found: next };
      pool = next;
    }
  }

  #afterContext(dropped: number): Attempt | undefined {
    const context = this.#context;
    if (!context.length) return { prefix: context, pool: undefined };
    const length = context.length - dropped;
    if (length < this.#shortestPrefix()) return undefined;
    this.#contextPools ??= this.#unobstructed(() => poolsAlong(this.scope, context));
    return { prefix: context.slice(0, length), pool: afresh(this.#contextPools[length - 1] ?? []) };
  }

  /** Backtracking stops at a prefix that equals the root context. */
  #shortestPrefix(): number {
    const root = parseContext(this.search.roots[0] ?? "");
    return root.every((step, i) => step.text === this.#context[i]?.text) ? root.length : 0;
  }

  #afterRoot(index: number): Attempt | undefined {
    const root = parseContext(this.search.roots[index] ?? "");
    const wasTried = index === 0 && (root.length ? this.#shortestPrefix() > 0 : !this.#context.length);
    if (wasTried) return undefined;
    if (!root.length) return { prefix: root, pool: undefined };
    this.#rootPools[index] ??= this.#unobstructed(() => this.#poolOf(root));
    const fault = hasSelectors(root) && selectorFault(this.scope, [root]);
    if (fault) throw fault;
    return { prefix: root, pool: this.#rootPools[index], isRoot: true };
  }

  #poolOf(root: Path): Pool {
    const [first, ...rest] = root as [Step, ...Step[]];
    if (first.atom.kind !== "group" || first.ordinal !== undefined)
      return afresh(applyPath(this.scope, undefined, root));
    const union: Match[] = [];
    first.atom.branches.forEach((branch, origin) => {
      for (const { target, details, id, by } of applyPath(this.scope, undefined, branch)) {
        union.push({ target, details, id, by, every: false, origin });
      }
    });
    return afresh(applyPath(this.scope, distinct(union), rest));
  }

  /** A closed container met in a context is not one that the player asked about. */
  #unobstructed<T>(evaluate: () => T): T {
    const { obstacle } = this.scope;
    const result = evaluate();
    this.scope.obstacle = obstacle;
    return result;
  }
}

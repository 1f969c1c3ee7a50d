import { excerpt } from "../text/grammar.js";
import type { FlagValue } from "../world/flags.js";
import { says } from "./messages.js";
import type { Sum } from "./sums.js";

/** Makes an error of syntax. Trees are cached for every world, and each world words the error in its own language. */
export type Fault = () => OspecError;

export type Selector =
  | { readonly kind: "condition"; readonly test: Sum }
  | { readonly kind: "order"; readonly key: Sum; readonly isFalling: boolean }
  /** From 1, or from the end if negative. Only a range has `to`. */
  | { readonly kind: "position"; readonly from: number; readonly to?: number }
  | { readonly kind: "random" };

/** A term or a group with selectors after it. */
export interface Select {
  readonly kind: "select";
  readonly base: Step;
  readonly selectors: readonly Selector[];
  /** The selectors as they were written, and the whole text that the offsets in them count from. */
  readonly brackets: string;
  readonly source: string;
  /** The step read as one name, which is tried first so that a `sign [faded]` can be named. */
  readonly literal?: Step;
  /** Its syntax is bad, so it can be nothing but that name. */
  readonly fault?: Fault;
}

/** `A except B`, which is one step as a group is. */
export interface Except {
  readonly kind: "except";
  readonly kept: Ospec;
  readonly dropped: Ospec;
  /** The ospec with `except` read as a word of a name, which it is if `path` finds anything. */
  readonly literal?: { readonly path: Path; readonly ospec: Ospec };
}

export type Atom =
  /** `plain` is set by an escape, which makes a keyword an ordinary name. */
  | { readonly kind: "word"; readonly name: string; readonly plain: boolean }
  /** Folded, with its escapes still in. */
  | { readonly kind: "path"; readonly pattern: string }
  | { readonly kind: "group"; readonly branches: readonly Path[] }
  /** `**`. */
  | { readonly kind: "deep" }
  | Select
  | Except;

export interface Step {
  /** How a context spells it. */
  readonly text: string;
  readonly atom: Atom;
  /** From 1: `plum 2`, `second plum`, `2.plum`. */
  readonly ordinal?: number;
  /** `all plum`, `all.plum`. */
  readonly every?: boolean;
  /** The term read as one name, which is tried first so that a `first aid kit` can be named. */
  readonly whole?: string;
}

export type Path = readonly Step[];
export type Ospec = readonly Path[];

/** This error is thrown for an ospec that has bad syntax or goes past a limit. For bad syntax, `column` says where. */
export class OspecError extends Error {
  constructor(
    /** The message, without the column. */
    readonly reason: string,
    readonly source?: string,
    /** From 1, in characters. */
    readonly column?: number,
  ) {
    super(column === undefined ? reason : says.syntaxError({ column, reason }));
  }
}

export class UnknownProperty extends OspecError {
  constructor(name: string, meant: string | undefined, source: string, column: number) {
    super(says.noProperty({ name: excerpt(name), meant }), source, column);
    this.message = says.unknownProperty({ column, reason: this.reason });
  }
}

export const columnAt = (source: string, offset: number): number => [...source.slice(0, offset)].length + 1;

/** Steps that would fuse with the next one if they were written straight before it. */
export const isCounter = ({ text }: Step): boolean =>
  text === "all" || (text.charAt(0) <= "9" && /^\d{1,9}$/.test(text));

export const spell = (path: Path): string =>
  path
    .map((step, i) => (isCounter(step) && fuses(step, path[i + 1]) ? `(${step.text})` : step.text))
    .join(".");

export function groupOf(branches: readonly Path[]): Step {
  const [only] = branches.length === 1 && branches[0]?.length === 1 ? branches[0] : [];
  // It is spelt with its own brackets, which must not double each time that a context is read.
  if (only?.atom.kind === "except" && only.ordinal === undefined) return only;
  return { text: `(${branches.map(spell).join(",")})`, atom: { kind: "group", branches } };
}

/** The branches of a path that is only a group, since `(apple,bag)` names what `apple,bag` does. */
export function separate(path: Path): Path[] {
  const only = path.length === 1 && path[0]?.ordinal === undefined ? path[0]?.atom : undefined;
  return only?.kind === "group" ? only.branches.flatMap(separate) : [path];
}

/** The ospecs that an atom is made of, apart from those in its selectors. */
export function partsOf(atom: Atom): Ospec {
  if (atom.kind === "select") return [[atom.base]];
  if (atom.kind === "except") return [...atom.kept, ...atom.dropped];
  return atom.kind === "group" ? atom.branches : [];
}

/** Every step with selectors, at any depth of groups. */
export const selectsIn = (ospec: Ospec): Select[] =>
  ospec
    .flat()
    .flatMap(({ atom }) => [...selectsIn(partsOf(atom)), ...(atom.kind === "select" ? [atom] : [])]);

export const hasSelectors = (path: Path): boolean =>
  path.some(
    ({ atom }) => atom.kind !== "word" && (atom.kind === "select" || partsOf(atom).some(hasSelectors)),
  );

function nodesOf(sum: Sum): Exclude<Sum, FlagValue>[] {
  if (typeof sum !== "object") return [];
  return sum.kind === "operation" ? sum.of.flatMap(nodesOf) : [sum];
}

/** The names, counts and dice in a step's own selectors. */
export const leavesOf = ({ selectors }: Select): Exclude<Sum, FlagValue>[] =>
  selectors.flatMap((each) =>
    each.kind === "condition" ? nodesOf(each.test) : each.kind === "order" ? nodesOf(each.key) : [],
  );

/** Every step with selectors, those inside other selectors too. */
export const selectsWithin = (ospec: Ospec): Select[] =>
  selectsIn(ospec).flatMap((atom) => [
    atom,
    ...leavesOf(atom).flatMap((leaf) =>
      selectsWithin("ospec" in leaf ? leaf.ospec : ("holder" in leaf && leaf.holder) || []),
    ),
  ]);

/** Whether it may name something else each time, by `[random]` or by dice. */
export const usesChance = (ospec: Ospec): boolean =>
  selectsWithin(ospec).some(
    (atom) =>
      atom.selectors.some(({ kind }) => kind === "random") ||
      leavesOf(atom).some(({ kind }) => kind === "dice"),
  );

export const KEYWORDS: ReadonlySet<string> = new Set(["me", "here", "users", "living", "i", "all", "e"]);

/** A number counts any step after it. `all` only stands for "every" before a name. */
export function fuses(counter: Step, next: Step | undefined): boolean {
  if (!next || next.ordinal !== undefined || next.every) return false;
  const { atom } = next;
  if (counter.text !== "all") return true;
  if (atom.kind === "select") return fuses(counter, atom.base);
  return atom.kind === "path" || (atom.kind === "word" && (atom.plain || !KEYWORDS.has(atom.name)));
}

/** Several paths as one: a group, unless they all read the same. */
export function united(paths: readonly Path[]): Path {
  const distinct = paths.length > 1 ? [...new Map(paths.map((path) => [spell(path), path])).values()] : paths;
  return distinct.length > 1 ? [groupOf(distinct)] : (distinct[0] ?? []);
}

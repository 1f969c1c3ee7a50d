export type Atom =
  /** `plain` is set by an escape, which makes a keyword an ordinary name. */
  | { readonly kind: "word"; readonly name: string; readonly plain: boolean }
  /** Folded, with its escapes still in. */
  | { readonly kind: "path"; readonly pattern: string }
  | { readonly kind: "group"; readonly branches: readonly Path[] };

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
    message: string,
    readonly source?: string,
    /** From 1, in characters. */
    readonly column?: number,
  ) {
    super(column === undefined ? message : `Syntax error at column ${column}: ${message}`);
  }
}

/** Steps that would fuse with the next one if they were written straight before it. */
export const isCounter = ({ text }: Step): boolean =>
  text === "all" || (text.charAt(0) <= "9" && /^\d{1,9}$/.test(text));

export const spell = (path: Path): string =>
  path
    .map((step, i) => (isCounter(step) && fuses(step, path[i + 1]) ? `(${step.text})` : step.text))
    .join(".");

export const groupOf = (branches: readonly Path[]): Step => ({
  text: `(${branches.map(spell).join(",")})`,
  atom: { kind: "group", branches },
});

export const KEYWORDS: ReadonlySet<string> = new Set(["me", "here", "users", "living", "i", "all", "e"]);

/** A number counts any step after it. `all` only stands for "every" before a name. */
export function fuses(counter: Step, next: Step | undefined): boolean {
  if (!next || next.ordinal !== undefined || next.every) return false;
  const { atom } = next;
  return (
    counter.text !== "all" ||
    atom.kind === "path" ||
    (atom.kind === "word" && (atom.plain || !KEYWORDS.has(atom.name)))
  );
}

/** Several paths as one: a group, unless they all read the same. */
export function united(paths: readonly Path[]): Path {
  const distinct = paths.length > 1 ? [...new Map(paths.map((path) => [spell(path), path])).values()] : paths;
  return distinct.length > 1 ? [groupOf(distinct)] : (distinct[0] ?? []);
}

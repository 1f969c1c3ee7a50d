// The difference between two versions of a definition, and the commands that would make it. The page reads this file
// too, so it imports nothing that runs.

import type { Kind } from "./protocol.js";

export type Mapping = Readonly<Record<string, unknown>>;

export interface Change {
  /** As `set` takes them: an item of a list is its number from 1, or "new". */
  readonly keys: readonly string[];
  /** Absent for a key that is taken out. */
  readonly value?: unknown;
  /** What must be as it was for this to be safe. Within a list, that is the whole list, since its items can move. */
  readonly guard: readonly string[];
}

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const valueAt = (value: unknown, keys: readonly string[]): unknown =>
  keys.reduce(
    (outer, key) => (isMapping(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined),
    value,
  );

/** A copy with another value there, or without the key if that is `undefined`. */
export function withValueAt(outer: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValueAt(valueAt(outer, [key]), rest, value);
  const entries = Object.entries({ ...(isMapping(outer) ? outer : {}), [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** The places of the items that were taken out, the last first, if that is all that happened. */
function removals(before: readonly unknown[], after: readonly unknown[]): number[] | undefined {
  const gone: number[] = [];
  for (const [at, item] of before.entries()) if (!isSame(item, after[at - gone.length])) gone.push(at);
  return before.length - gone.length === after.length ? gone.reverse() : undefined;
}

/** The smallest changes, so that the rest of the file keeps its lines. A mapping is replaced whole if a key fails `canName`. */
export function changesBetween(
  before: unknown,
  after: unknown,
  canName = (_: string): boolean => true,
): Change[] {
  const within = (
    old: unknown,
    value: unknown,
    keys: readonly string[],
    list?: readonly string[],
  ): Change[] => {
    if (isSame(old, value)) return [];
    const whole = [{ keys, value, guard: list ?? keys }];
    if (isMapping(old) && isMapping(value)) {
      const changed = Object.keys({ ...old, ...value }).filter(
        (key) => !isSame(valueAt(old, [key]), valueAt(value, [key])),
      );
      if (keys.length && !changed.every(canName)) return whole;
      return changed.flatMap((key) =>
        within(valueAt(old, [key]), valueAt(value, [key]), [...keys, key], list),
      );
    }
    // Under `extra` a number is a key like any other, so it cannot name an item.
    if (!Array.isArray(old) || !Array.isArray(value) || keys.includes("extra")) return whole;
    const item = (at: number): string[] => [...keys, at < old.length ? String(at + 1) : "new"];
    if (value.length >= old.length)
      return value.flatMap((each, at) => within(old[at], each, item(at), list ?? keys));
    return removals(old, value)?.map((at) => ({ keys: item(at), guard: list ?? keys })) ?? whole;
  };
  return within(before, after, []);
}

/** Those of a builder's changes that would overwrite what someone else has done since `before`. */
export const clashesWith = (current: unknown, before: unknown, changes: readonly Change[]): Change[] =>
  changes.filter(({ guard }) => {
    const holder = guard.slice(0, -1);
    const hasGone = !isMapping(valueAt(current, holder));
    return hasGone || !isSame(valueAt(current, guard), valueAt(before, guard));
  });

const BARE = /^(?!(?:true|false|null)$)[\p{L}/][\p{L}\p{N} ./_-]*(?<! )$/iu;
/** `set` would read such a text as a list, a mapping, a flag, a sum or an option. */
const MISREAD = /^(?:[[{=\s]|--|(?:yes|no|on|off|true|false)$|$)|\s--[\w-]+$/i;

/** YAML on one line. `set` reads \n as the end of a line, so within quotes a newline is spelt otherwise. */
export function inBrackets(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inBrackets).join(", ")}]`;
  if (isMapping(value))
    return `{${Object.entries(value)
      .map(([key, inner]) => `${inBrackets(key)}: ${inBrackets(inner)}`)
      .join(", ")}}`;
  if (typeof value === "string" && BARE.test(value)) return value;
  return JSON.stringify(value).replace(/\\./g, (found) => (found === "\\n" ? "\\x0a" : found));
}

function typed(value: unknown): string {
  if (typeof value !== "string") return inBrackets(value);
  const text = value.trimEnd().replaceAll("\n", "\\n");
  return MISREAD.test(text) && !text.includes('"') ? `"${text}"` : text;
}

/** A path as an ospec, in which a dot or a space would mean something else. */
export const named = (path: string): string => path.replace(/[^\p{L}\p{M}\p{N}/_-]/gu, "\\$&");

const isOneWord = (key: string): boolean => /^[\p{L}\p{N}_-]+$/u.test(key);

const commandFor = (path: string, keys: readonly string[], value: unknown): string =>
  value === undefined
    ? `unset ${named(path)} ${keys.join(".")}`
    : `set ${named(path)} ${keys.join(".")} ${typed(value)}`;

/** An area's own keys are set through one of its rooms or things, which is `anchor`. */
export function commandsFor(
  { path, kind }: { path: string; kind: Kind },
  before: unknown,
  after: unknown,
  anchor: string,
): string[] {
  return changesBetween(before, after, isOneWord).map(({ keys, value }) => {
    if (kind !== "area") return commandFor(path, keys, value);
    const [section = "", key = "", ...rest] = keys;
    return /^(?:room|thing|door)s$/.test(section) && rest.length
      ? commandFor(`${path}/${key}`, rest, value)
      : commandFor(anchor, ["area", ...keys], value);
  });
}

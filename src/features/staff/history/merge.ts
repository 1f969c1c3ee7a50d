import { type Hunk, inverse, linesOf, patchBetween, patched } from "./patches.js";

const depthOf = (lines: readonly string[]): number =>
  lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);

const endOf = ({ at, removed }: Hunk): number => at + removed.length;

/**
 * Whether `second` puts lines beneath a key that `first` takes away or puts in. In YAML they would then belong to
 * another key, though no line is changed twice.
 */
function reparents(first: Hunk, second: Hunk, base: readonly string[]): boolean {
  const depth = Math.min(depthOf(first.removed), depthOf(first.added));
  if (second.at < endOf(first) || depthOf(second.added) <= depth || !second.added.length) return false;
  return depth < Infinity && depthOf(base.slice(endOf(first), second.at)) > depth && changesKey(first);
}

const changesKey = ({ removed, added }: Hunk): boolean =>
  removed[0]?.split(":")[0] !== added[0]?.split(":")[0] || removed.length > 1;

const overlap = (a: Hunk, b: Hunk): boolean =>
  (a.at < endOf(b) && b.at < endOf(a)) || (a.at === b.at && !a.removed.length && !b.removed.length);

/** `current` with the change from `before` to `after` taken out, unless a later change is in the way. */
export function withoutChange(before: string, after: string, current: string): string | undefined {
  const base = linesOf(after);
  const undoing = inverse(patchBetween(linesOf(before), base));
  const later = patchBetween(base, linesOf(current));
  const clash = (a: Hunk, b: Hunk): boolean =>
    overlap(a, b) || reparents(a, b, base) || reparents(b, a, base);
  if (undoing.some((a) => later.some((b) => clash(a, b)))) return undefined;
  return patched(
    base,
    [...undoing, ...later].sort((a, b) => a.at - b.at || endOf(a) - endOf(b)),
  ).join("");
}

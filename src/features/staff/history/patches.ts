import { diffArrays } from "diff/lib/diff/array.js";

/** Past this many changed lines, finding the smallest patch takes too long, and one hunk replaces all between. */
const MAX_DISTANCE = 1000;

/** `at` counts the lines of the earlier text. */
export interface Hunk {
  readonly at: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** Each keeps its end, so that joining them gives the text back exactly. */
export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

export function patchBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  const parts = diffArrays(removed, added, { maxEditLength: MAX_DISTANCE });
  if (!parts) return [{ at: head, removed, added }];
  const hunks: { at: number; removed: string[]; added: string[] }[] = [];
  let at = head;
  let open: (typeof hunks)[number] | undefined;
  for (const part of parts) {
    if (!part.added && !part.removed) open = undefined;
    else {
      if (!open) {
        open = { at, removed: [], added: [] };
        hunks.push(open);
      }
      open[part.added ? "added" : "removed"] = part.value;
    }
    if (!part.added) at += part.value.length;
  }
  return hunks;
}

export function patched(lines: readonly string[], hunks: readonly Hunk[]): string[] {
  const pieces: (readonly string[])[] = [];
  let from = 0;
  for (const { at, removed, added } of hunks) {
    pieces.push(lines.slice(from, at), added);
    from = at + removed.length;
  }
  return ([] as string[]).concat(...pieces, lines.slice(from));
}

/** The patch that leads back again. */
export function inverse(hunks: readonly Hunk[]): Hunk[] {
  let shift = 0;
  return hunks.map(({ at, removed, added }) => {
    const hunk = { at: at + shift, removed: added, added: removed };
    shift += added.length - removed.length;
    return hunk;
  });
}

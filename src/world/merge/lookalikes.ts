// A key that was changed without `was` is known by what it defines.

import { areaOf, type Blueprint } from "../blueprint.js";
import { sortedJson } from "../json.js";
import { append } from "../lists.js";

const keyOf = ({ path }: Blueprint): string => path.slice(areaOf(path).length);

function groupedBy(blueprints: Iterable<Blueprint>, markOf: Mark): Map<string, Blueprint[]> {
  const groups = new Map<string, Blueprint[]>();
  for (const each of blueprints) append(groups, markOf(each), each);
  return groups;
}

type Mark = (blueprint: Blueprint) => string;

/** Pairs blueprints that are `gone` with `fresh` ones that are the same under another path. */
export function pairLookalikes(
  gone: readonly Blueprint[],
  fresh: readonly Blueprint[],
  renames: Map<string, string>,
): void {
  if (!gone.length || !fresh.length) return;
  // What they name may have been renamed in the same edit, so no such path counts.
  const changing = new Set([...[...gone, ...fresh].map(({ path }) => path), ...[...renames].flat()]);
  const bodies = new Map<Blueprint, string>();
  for (const each of [...gone, ...fresh])
    bodies.set(
      each,
      sortedJson({ ...each, was: undefined }, (value) => (changing.has(value as string) ? "/" : value)),
    );
  const [unpaired, unclaimed] = [new Set(gone), new Set(fresh)];
  // The surest pairs are made first: a file that was renamed, then a key within its file, then any move.
  const marks: Mark[] = [
    (each) => `${keyOf(each)} ${bodies.get(each)}`,
    (each) => `${areaOf(each.path)} ${bodies.get(each)}`,
    (each) => `${bodies.get(each)}`,
  ];
  for (const markOf of marks) {
    const heirs = groupedBy(unclaimed, markOf);
    for (const old of unpaired) {
      const heir = heirs.get(markOf(old))?.shift();
      if (!heir) continue;
      renames.set(old.path, heir.path);
      unpaired.delete(old);
      unclaimed.delete(heir);
    }
  }
}

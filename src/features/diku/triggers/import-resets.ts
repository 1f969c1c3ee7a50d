// The zone resets `T`, which attaches a trigger, and `V`, which sets a variable. Each is for a room, or for what was last placed.

import type { Zone } from "../../../import-kit/index.js";
import { clean } from "../../../sdk.js";
import { firstWord } from "./language/words.js";
import { OWNER_KINDS, type OwnerKind } from "./types.js";

export type Reset = Zone["resets"][number];

/** The resets `T` and `V` that follow each placing of an owner, by its kind and vnum. A room has one such list. */
type Additions = ReadonlyMap<string, readonly Reset[][]>;

export const isScriptReset = ({ command }: Reset): boolean => command === "T" || command === "V";

const ADDITIONS = new WeakMap<readonly Zone[], Additions>();

function additionsIn(zones: readonly Zone[]): Additions {
  const additions = new Map<string, Reset[][]>();
  const begin = (key: string): Reset[] => {
    const list: Reset[] = [];
    additions.get(key)?.push(list) ?? additions.set(key, [list]);
    return list;
  };
  for (const { resets } of zones) {
    const last: Partial<Record<OwnerKind, Reset[]>> = {};
    for (const reset of resets) {
      const {
        command,
        args: [first = -1, , room],
      } = reset;
      const kind = command === "M" ? "character" : "OGEP".includes(command) ? "object" : undefined;
      if (kind) last[kind] = begin(`${kind} ${first}`);
      const owner = isScriptReset(reset) ? OWNER_KINDS[first] : undefined;
      if (owner === "room") (additions.get(`room ${room}`)?.[0] ?? begin(`room ${room}`)).push(reset);
      else if (owner) last[owner]?.push(reset);
    }
  }
  return additions;
}

/** The name and value that a `V` sets. */
const settingOf = ({ written }: Reset): string => written.replace(/^V[-\d ]+/, "").trim();

const meaningOf = (reset: Reset): string => (reset.command === "T" ? `T ${reset.args[1]}` : settingOf(reset));

/** What resets give a room, or every copy of a thing that they place, and the resets that give it. */
export function addedByResets(
  kind: OwnerKind,
  vnum: number,
  zones: readonly Zone[],
  isTrigger: (vnum: number) => boolean,
): { triggers: number[]; variables: Map<string, string>; resets: Reset[] } {
  const additions = ADDITIONS.get(zones) ?? additionsIn(zones);
  ADDITIONS.set(zones, additions);
  const placings = additions.get(`${kind} ${vnum}`) ?? [];
  const shared = (placings[0] ?? []).filter(
    (reset) =>
      (reset.command === "V" || isTrigger(reset.args[1] ?? -1)) &&
      placings.every((list) => list.map(meaningOf).includes(meaningOf(reset))),
  );
  const meanings = new Set(shared.map(meaningOf));
  return {
    triggers: shared.flatMap(({ command, args }) => (command === "T" ? (args[1] ?? []) : [])),
    variables: new Map(
      shared.filter(({ command }) => command === "V").map((reset) => firstWord(clean(settingOf(reset)))),
    ),
    resets: placings.flat().filter((reset) => meanings.has(meaningOf(reset))),
  };
}

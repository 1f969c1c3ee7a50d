// The zone resets `T`, which attaches a trigger, and `V`, which sets a variable. Each is for a room, or for what was last placed.

import { clean, type Zone } from "../../sdk.js";
import { firstWord } from "./language/words.js";
import { OWNER_KINDS, type OwnerKind } from "./types.js";

/** The resets `T` and `V` that follow each placing of an owner, by its kind and vnum. A room has one such list. */
type Additions = ReadonlyMap<string, readonly Reset[][]>;

type Reset = Zone["resets"][number];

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
      const owner = "TV".includes(command) ? OWNER_KINDS[first] : undefined;
      if (owner === "room") (additions.get(`room ${room}`)?.[0] ?? begin(`room ${room}`)).push(reset);
      else if (owner) last[owner]?.push(reset);
    }
  }
  return additions;
}

/** What resets give a room, or every copy of a thing that they place. */
export function addedByResets(
  kind: OwnerKind,
  vnum: number,
  zones: readonly Zone[],
): { triggers: number[]; variables: Map<string, string> } {
  const additions = ADDITIONS.get(zones) ?? additionsIn(zones);
  ADDITIONS.set(zones, additions);
  const [first = [], ...others] = additions.get(`${kind} ${vnum}`) ?? [];
  const settingOf = ({ written }: Reset): string => written.replace(/^V[-\d ]+/, "").trim();
  const meaningOf = (reset: Reset): string =>
    reset.command === "T" ? `T ${reset.args[1]}` : settingOf(reset);
  const shared = first.filter((reset) =>
    others.every((list) => list.map(meaningOf).includes(meaningOf(reset))),
  );
  return {
    triggers: shared.flatMap(({ command, args }) => (command === "T" ? (args[1] ?? []) : [])),
    variables: new Map(
      shared.filter(({ command }) => command === "V").map((reset) => firstWord(clean(settingOf(reset)))),
    ),
  };
}

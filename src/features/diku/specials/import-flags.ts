// The flags of rooms and mobiles that limit who enters, and who fights whom.

import {
  type Extra,
  type ImportContext,
  type ImportMapping,
  isCircle,
  type Room,
} from "../../../import-kit/index.js";
import { combatOf } from "../../basics/ruleset/index.js";
import type { HELPS } from "./allies.js";

/** By the bit among ROM's flags of offence. */
const ASSISTS: Readonly<Record<number, (typeof HELPS)[number]>> = {
  15: "all",
  16: "alignment",
  17: "race",
  18: "players",
  20: "kind",
};

function admitsTo({ flags, extra }: Room, { zone: { format }, ruleset }: ImportContext): Extra {
  const has = (...names: string[]): true | undefined =>
    names.some((name) => flags.includes(name)) || undefined;
  if (isCircle(format))
    return {
      staff: has("gods-only"),
      players: has("tunnel") && 2,
      // Anyone may walk into CircleMUD's private rooms.
      "on-foot": has("private"),
      with:
        format === "tbaMUD" && ruleset === "circle" && extra.sector === "underwater"
          ? "breathing water"
          : undefined,
    };
  const occupants = has("solitary") ? 1 : has("private") && 2;
  if (format === "Merc") return { occupants };
  return {
    occupants,
    staff: has("implementors-only", "gods-only", "heroes-only"),
    "up-to-level": has("newbies-only") && 5,
  };
}

export const flagsMapping: ImportMapping = {
  name: "specials-flags",
  room: (room, context) => ({ admits: admitsTo(room, context) }),
  mobile(mobile, { zone: { format }, bits }) {
    if (format !== "ROM") return {};
    const { offense, group } = combatOf(mobile);
    const removed = ((mobile.extra.without ?? []) as Extra[]).flatMap(({ field, flags }) =>
      /^off/i.test(String(field)) ? bits(flags, format) : [],
    );
    const helps = bits(offense, format).flatMap((bit) => (removed.includes(bit) ? [] : (ASSISTS[bit] ?? [])));
    return {
      allies: { helps, race: mobile.extra.race, band: group ? `band-${group}` : undefined },
      dares: mobile.flags.includes("aggressive") ? 5 : undefined,
    };
  },
};

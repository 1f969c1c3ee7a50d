import { type ImportMapping, isCircle } from "../../../import-kit/index.js";

/** The stock donation rooms, of which the first gets a double share, and the altar where ROM has its pit. */
const DONATIONS = { circle: [3063, 3063, 5510, 235], merc: [3054] };
const NO_DONATE_BIT = 3;

export const mortalsMapping: ImportMapping = {
  name: "mortals",
  zone({ zone, zones, refer }) {
    if (zone !== zones[0]) return {};
    const family = isCircle(zone.format) ? "circle" : "merc";
    return {
      diku: { family, donations: DONATIONS[family].filter((vnum) => refer("room", vnum) !== undefined) },
    };
  },
  room: ({ flags }) => ({ soundproof: flags.includes("soundproof") || undefined }),
  item: ({ extra }, { zone: { format }, bits }) => ({
    "no-donate": (isCircle(format) && bits(extra.flags, format).includes(NO_DONATE_BIT)) || undefined,
  }),
};

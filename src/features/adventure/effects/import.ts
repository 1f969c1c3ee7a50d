import {
  type Extra,
  type ImportContext,
  type ImportMapping,
  isCircle,
  type Mobile,
} from "../../../import-kit/index.js";
import { combatOf } from "../../basics/ruleset/index.js";
import type { Immunity } from "./immunity.js";
import type { Mark } from "./marks.js";

// The effects of the shipped ruleset, by the bit that each family of formats gives them.

const CIRCLE = {
  0: "blinded",
  1: "invisible",
  3: "seeing the invisible",
  5: "seeing the hidden",
  6: "walking on water",
  7: "sanctified",
  10: "seeing in the dark",
  12: "protected",
  19: "hidden",
};
const TBAMUD = {
  1: "blinded",
  2: "invisible",
  4: "seeing the invisible",
  6: "seeing the hidden",
  7: "walking on water",
  8: "sanctified",
  11: "seeing in the dark",
  13: "protected",
  17: "flying",
  20: "hidden",
};
const MERC = {
  0: "blinded",
  1: "invisible",
  3: "seeing the invisible",
  5: "seeing the hidden",
  7: "sanctified",
  9: "seeing in the dark",
  13: "protected",
  16: "hidden",
  19: "flying",
};

/** The circle ruleset has more. A mobile that is flagged as hiding can be seen there, as at home. */
const TBAMUD_IN_FULL: Readonly<Record<number, string>> = {
  ...TBAMUD,
  3: "seeing good and evil",
  5: "seeing magic",
  10: "cursed",
  14: "protected",
  16: "trackless",
  18: "breathing water",
  19: "sneaking",
  20: "lurking",
};

/** The circle ruleset's effect for one of tbaMUD's flags, on a player. */
export const circleEffectOf = (bit: number): string | undefined =>
  bit === 12 ? "poisoned" : bit === 15 ? "deeply asleep" : TBAMUD_IN_FULL[bit];

function grantsOf(affects: unknown, { zone: { format }, bits, ruleset }: ImportContext): Extra {
  if (ruleset === "circle" && isCircle(format)) {
    // CircleMUD's flags are one lower, and it has none for flying.
    const shift = String(affects).includes(" ") ? 0 : 1;
    const own = bits(affects, format).filter((bit) => !shift || bit !== 16);
    return { grants: [...new Set(own.flatMap((bit) => TBAMUD_IN_FULL[bit + shift] ?? []))] };
  }
  // tbaMUD renumbered the flags when it widened them to four fields.
  const names: Readonly<Record<number, string>> =
    format === "Merc" || format === "ROM" ? MERC : String(affects).includes(" ") ? TBAMUD : CIRCLE;
  return { grants: bits(affects, format).flatMap((bit) => names[bit] ?? []) };
}

/** All four formats number these of an object's flags alike. */
const MARKS: Readonly<Record<number, Mark>> = { 5: "invisible", 6: "magic", 7: "no-drop", 8: "blessed" };
const CIRCLE_MARKS: typeof MARKS = { ...MARKS, 4: "never-invisible" };

const marksOf = (flags: unknown, { zone: { format }, bits }: ImportContext): Mark[] =>
  bits(flags, format).flatMap((bit) => (isCircle(format) ? CIRCLE_MARKS : MARKS)[bit] ?? []);

const IMMUNITIES: Readonly<Record<string, Immunity>> = {
  "no-charm": "charm",
  "no-sleep": "sleep",
  "no-blind": "blindness",
  "no-summon": "summoning",
  "no-bash": "bash",
  aware: "backstab",
};
/** By the bits of ROM's own field, where the third is all magic. */
const ROM_IMMUNITIES: readonly Immunity[][] = [["summoning"], ["charm"], ["charm", "sleep", "blindness"]];

const immunitiesOf = (mobile: Mobile, { zone: { format }, bits }: ImportContext): Immunity[] => [
  ...new Set([
    ...mobile.flags.flatMap((flag) => IMMUNITIES[flag] ?? []),
    ...bits(combatOf(mobile).immune, format).flatMap((bit) => ROM_IMMUNITIES[bit] ?? []),
  ]),
];

export const effectsMapping: ImportMapping = {
  name: "effects",
  mobile: (mobile, context) => ({
    ...grantsOf(mobile.extra.affects, context),
    immune: immunitiesOf(mobile, context),
  }),
  item: ({ extra }, context) => ({
    ...grantsOf(extra.affects, context),
    marks: marksOf(extra.flags, context),
  }),
};

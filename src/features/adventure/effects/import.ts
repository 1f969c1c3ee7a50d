import type { Extra, ImportContext, ImportMapping } from "../../../import-kit/index.js";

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

function grantsOf(affects: unknown, { zone: { format }, bits }: ImportContext): Extra {
  // tbaMUD renumbered the flags when it widened them to four fields.
  const names: Readonly<Record<number, string>> =
    format === "Merc" || format === "ROM" ? MERC : String(affects).includes(" ") ? TBAMUD : CIRCLE;
  return { grants: bits(affects, format).flatMap((bit) => names[bit] ?? []) };
}

export const effectsMapping: ImportMapping = {
  name: "effects",
  mobile: ({ extra }, context) => grantsOf(extra.affects, context),
  item: ({ extra }, context) => grantsOf(extra.affects, context),
};

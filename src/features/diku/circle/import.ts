import {
  type Extra,
  type ImportContext,
  type ImportMapping,
  type Item,
  isCircle,
} from "../../../import-kit/index.js";
import { importedWhole } from "../../basics/ruleset/index.js";
import type { Modifier, Modifiers, Restriction } from "./components.js";
import { SAVES, within } from "./tables.js";

type Apply = { readonly to: number; readonly by: number };

/** By the number of what an `A` block changes. */
const APPLIED = "- str dex int wis con cha - - age - - mana hp moves - - armour hit damage".split(" ");
const NAMES = [...APPLIED, ...SAVES.map((kind) => `saving-${kind}`)] as (Modifier | "-")[];
/** Those that the vitals feature imports as `bonuses`. */
const BONUSES: readonly Modifier[] = ["mana", "hp", "moves", "armour", "hit", "damage"];

/** What an object's `A` blocks add up to. */
export function modifiersFrom(applies: readonly Apply[]): Modifiers {
  const modifiers: Partial<Record<Modifier, number>> = {};
  for (const { to, by } of applies) {
    const name = NAMES[to] ?? "-";
    const amount = within(-1e4, Math.trunc(Number(by)) || 0, 1e4);
    if (name !== "-" && amount)
      modifiers[name] = (modifiers[name] ?? 0) + (name === "armour" ? amount / -10 : amount);
  }
  return modifiers;
}

const FIRST_BAR = 9;
const BARS = ["good", "evil", "neutral", "mage", "cleric", "thief", "warrior"];

/** From an object's least level, and the bits of its extra flags. */
export const restrictionFrom = (level: unknown, bits: readonly number[]): Restriction => ({
  level: importedWhole(level, 1000) || undefined,
  barred: bits.flatMap((bit) => BARS[bit - FIRST_BAR] ?? []),
});

const isWanted = ({ ruleset, zone }: ImportContext): boolean => ruleset === "circle" && isCircle(zone.format);

function itemKeys({ extra, type, values }: Item, { bits, zone }: ImportContext): Extra {
  const modifiers = Object.entries(modifiersFrom((extra.applies ?? []) as Apply[]));
  return {
    applies: Object.fromEntries(modifiers.filter(([name]) => !BONUSES.includes(name as Modifier))),
    restricted: restrictionFrom(extra.level, bits(extra.flags, zone.format)),
    nourishes: (type === "food" && importedWhole(values[0], 1e6)) || undefined,
  };
}

const PRONOUNS = ["it", "he", "she"];

function mobileKeys({ abilities = {}, sex }: Extra): Extra {
  const attributes: Extra = {};
  const applies: Extra = {};
  for (const [written, value] of Object.entries(abilities as Extra)) {
    const name = written.toLowerCase();
    const save = SAVES.find((kind) => name === `saving${kind}`);
    if (save) applies[`saving-${save}`] = importedWhole(value, 100) || undefined;
    else if (name === "stradd") attributes["str-add"] = importedWhole(value, 100) || undefined;
    else if (/^(?:str|int|wis|dex|con|cha)$/.test(name))
      attributes[name] = Math.max(3, importedWhole(value, 25));
  }
  // The owner's fight messages speak of "his" and "her".
  return { attributes, applies, pronouns: PRONOUNS[Number(sex)] };
}

export const circleMapping: ImportMapping = {
  name: "circle",
  item: (item, context) => (isWanted(context) ? itemKeys(item, context) : {}),
  mobile: ({ extra }, context) => (isWanted(context) ? mobileKeys(extra) : {}),
};

import type {
  Extra,
  Format,
  ImportContext,
  Item as ImportedItem,
  ImportMapping,
  Mobile,
} from "../../../import-kit/index.js";
import { combatOf, importedDice, mercLevelOf } from "../../basics/ruleset/index.js";
import type { Bonus, Bonuses } from "./components.js";

const ATTACKS =
  "hit sting whip slash bite bludgeon crush pound claw maul thrash pierce blast punch stab".split(" ");
const MERC_ATTACKS = "hit slice stab slash whip claw blast pound crush hit bite pierce suck".split(" ");

/** A source numbers its attacks or names them. Many of ROM's names are nouns, which read best as "hit". */
export function importedAttack(attack: unknown, format: Format): string | undefined {
  const names = format === "Merc" || format === "ROM" ? MERC_ATTACKS : ATTACKS;
  const verb =
    typeof attack === "number"
      ? names[attack]
      : [...ATTACKS, ...MERC_ATTACKS, "cleave", "chop", "smash", "peck", "slap", "scratch", "beat"].find(
          (each) => each === attack,
        );
  return verb === "hit" ? undefined : verb;
}

const diceIn = (written: unknown): string | number =>
  importedDice(...((String(written).match(/\d+/g) ?? []) as [string, string, string]));
const bounded = (value: unknown, most: number): number => Math.max(-most, Math.min(Number(value) || 0, most));

/** Armour here counts up from 0, where the sources' armour class counts down from 10. */
function statsOf(mobile: Mobile, { zone: { format } }: ImportContext): Extra {
  const combat = combatOf(mobile);
  const { level } = combat;
  const common = { level, alignment: Math.round(bounded(combat.alignment, 1000)) || undefined };
  // Merc, and ROM for a mobile in Merc's form, ignore the numbers in the file and go by the level.
  if ("hitroll" in combat && !("mana" in combat))
    return {
      ...common,
      hp: Math.max(1, Math.round(level * 8 + (level * level * 5) / 8)),
      damage: importedDice(1, level + 1, level >> 1),
      // With any weapon, it does half as much again.
      armed: importedDice(1, 1.5 * level + 1, 1.5 * (level >> 1)),
      armour: Math.round((level * 20) / 32),
    };
  const dice = { hp: diceIn(combat.hits), damage: diceIn(combat.damage) };
  if ("mana" in combat) {
    const [armour] = combat.armor as number[];
    return {
      ...common,
      ...dice,
      verb: importedAttack(combat.attack, format),
      armed: "weapon",
      hit: Math.round(level * 0.75 + bounded(combat.hitroll, 100)),
      armour: 10 - bounded(armour, 100),
    };
  }
  const { BareHandAttack } = (mobile.extra.abilities ?? {}) as Extra;
  const experience = Math.max(0, Math.floor(bounded(combat.experience, 1e12)));
  return {
    ...common,
    ...dice,
    verb: importedAttack(BareHandAttack, format),
    hit: 20 - bounded(combat.thac0, 100),
    armour: 10 - bounded(combat.armor, 100),
    experience,
  };
}

/** By the number of what an `A` block changes. Strength, dexterity and the rest count as what they would have changed. */
const APPLIES: Readonly<Record<number, readonly [Bonus, number]>> = {
  1: ["damage", 0.5],
  2: ["armour", 0.5],
  3: ["mana", 5],
  4: ["mana", 5],
  5: ["hp", 3],
  12: ["mana", 1],
  13: ["hp", 1],
  14: ["moves", 1],
  17: ["armour", -0.1],
  18: ["hit", 1],
  19: ["damage", 1],
};

const LAST_ATTRIBUTE = 6;

function bonusesOf(item: ImportedItem, context: ImportContext): Bonuses {
  const bonuses: Bonuses = {};
  const add = (name: Bonus, amount: number): void => {
    bonuses[name] = Number(bounded((bonuses[name] ?? 0) + amount, 1e6).toFixed(1)) || undefined;
  };
  if (item.type === "armor") {
    const worth =
      context.zone.format === "Merc" ? mercLevelOf(item, context) / 4 + 2 : Number(item.values[0]);
    const cover = item.wear.includes("body")
      ? 3
      : item.wear.includes("head") || item.wear.includes("legs")
        ? 2
        : 1;
    add("armour", (worth * cover) / 10);
  }
  for (const { to, by } of (item.extra.applies ?? []) as { to: number; by: number }[]) {
    const [name, scale = 0] = APPLIES[to] ?? [];
    // The circle ruleset has the attributes themselves.
    if (name && (to > LAST_ATTRIBUTE || context.ruleset !== "circle")) add(name, by * scale);
  }
  return bonuses;
}

/** Merc reads a mobile's position, and stands it up. */
const isPlacedAsleep = ({ extra: { position } }: Mobile, format: Format): boolean =>
  format !== "Merc" && (position === 4 || /^sleep/i.test(String(position)));

export const vitalsMapping: ImportMapping = {
  name: "vitals",
  mobile: (mobile, context) => ({
    stats: statsOf(mobile, context),
    asleep: isPlacedAsleep(mobile, context.zone.format) || undefined,
    trainer: mobile.flags.includes("practice") || undefined,
  }),
  item: (item, context) => ({ bonuses: bonusesOf(item, context) }),
};

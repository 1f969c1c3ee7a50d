import type {
  Extra,
  Format,
  ImportContext,
  Item as ImportedItem,
  ImportMapping,
} from "../../../import-kit/index.js";
import { importedDice, mercLevelOf } from "../../basics/ruleset/index.js";
import { importedAttack } from "../vitals/index.js";

const TEMPERS: Readonly<Record<string, string>> = {
  aggressive: "aggressive",
  wimpy: "cowardly",
  helper: "helpful",
  memory: "vengeful",
  "no-kill": "peaceful",
  "attacks-evil": "hates-evil",
  "attacks-good": "hates-good",
  "attacks-neutral": "hates-neutral",
};

function weaponOfItem(item: ImportedItem, context: ImportContext): Extra {
  const { format } = context.zone;
  const [, count, sides, attack] = item.values;
  const level = mercLevelOf(item, context);
  // Merc's weapon does from a quarter of its level plus 2, to three quarters plus 6.
  const damage =
    format === "Merc" ? importedDice(1, level / 2 + 5, level / 4 + 1) : importedDice(count, sides);
  return { damage, verb: importedAttack(attack, format) };
}

/** No one may attack those who serve players in ROM. */
const SERVANTS = ["train", "practice", "healer", "changer"];

function temperOf(flags: readonly string[], format: Format): string[] {
  const tempers = flags.flatMap((flag) => TEMPERS[flag] ?? []);
  if (format === "ROM" && SERVANTS.some((flag) => flags.includes(flag))) return [...tempers, "peaceful"];
  // A helper in tbaMUD starts no fight, whatever else its flags say.
  const isMeek = format === "tbaMUD" && flags.includes("helper");
  return isMeek ? tempers.filter((temper) => !/^(?:aggressive|hates-)/.test(temper)) : tempers;
}

export const combatMapping: ImportMapping = {
  name: "combat",
  room: ({ flags }) => ({ peaceful: flags.includes("peaceful") || flags.includes("safe") || undefined }),
  item: (item, context) => ({
    weapon:
      item.type === "weapon" && item.wear.some((place) => place === "wield" || place === "hold")
        ? weaponOfItem(item, context)
        : undefined,
  }),
  mobile: ({ flags }, { zone }) => ({ temper: temperOf(flags, zone.format) }),
};

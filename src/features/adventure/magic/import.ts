// The spells of the shipped ruleset, by the numbers that the sources give them. A dash is one that it lacks.

import type {
  Extra,
  Format,
  ImportContext,
  Item as ImportedItem,
  ImportMapping,
} from "../../../import-kit/index.js";
import { fold } from "../../../sdk.js";
import { importedWhole } from "../../basics/ruleset/index.js";

const numbered = (names: string): string[] => names.split(",").map((name) => name.trim());

/** tbaMUD's own names, in the order of their numbers from 1. The circle ruleset has them as they are. */
export const CIRCLE_SPELLS: readonly string[] =
  numbered(`armor, teleport, bless, blindness, burning hands, call lightning, charm person, chill touch, clone, color spray,
  control weather, create food, create water, cure blind, cure critic, cure light, curse, detect alignment, detect invisibility,
  detect magic, detect poison, dispel evil, earthquake, enchant weapon, energy drain, fireball, harm, heal, invisibility,
  lightning bolt, locate object, magic missile, poison, protection from evil, remove curse, sanctuary, shocking grasp, sleep,
  strength, summon, ventriloquate, word of recall, remove poison, sense life, animate dead, dispel good, group armor, group heal,
  group recall, infravision, waterwalk, identify, fly, darkness`);

/** A wand or staff that names no level has this one. */
const USUAL_LEVEL = 12;

function circleSpell(written: string | number | undefined): string | undefined {
  const name = written === 201 ? "identify" : CIRCLE_SPELLS[Number(written) - 1];
  return name === "ventriloquate" ? undefined : name;
}

const SHARED =
  numbered(`-, armour, teleport, bless, blindness, burning hands, call lightning, charm, chill touch, -, colour spray, -, -, -,
  cure blindness, cure critical, cure light, curse, -, detect invisibility, -, -, smite, earthquake, -, energy drain, fireball, harm, heal,
  invisibility, lightning bolt, -, magic missile, poison, protection, remove curse, sanctuary, shocking grasp, sleep, strength, -, -,
  recall, cure poison, detect hidden`);
const CIRCLE: Readonly<Record<number, string>> = {
  46: "smite",
  47: "group armour",
  48: "group heal",
  49: "group recall",
  50: "infravision",
  51: "water walk",
  52: "identify",
  53: "fly",
  201: "identify",
};
const MERC: Readonly<Record<number, string>> = {
  53: "identify",
  56: "fly",
  59: "dispel magic",
  61: "cure serious",
  62: "cause wounds",
  63: "harm",
  64: "cause wounds",
  65: "flamestrike",
  66: "stone skin",
  67: "shield",
  68: "weaken",
  69: "invisibility",
  70: "acid blast",
  72: "faerie fire",
  77: "infravision",
  81: "refresh",
  200: "acid breath",
  201: "fire breath",
  202: "frost breath",
  203: "gas breath",
  204: "lightning breath",
};
/** ROM names them. */
const ROM_NAMES: Readonly<Record<string, string>> = {
  armor: "armour",
  "charm person": "charm",
  "detect invis": "detect invisibility",
  "dispel evil": "smite",
  "dispel good": "smite",
  invis: "invisibility",
  "mass invis": "invisibility",
  "protection evil": "protection",
  "protection good": "protection",
  "giant strength": "strength",
  "word of recall": "recall",
  cancellation: "dispel magic",
  "cause light": "cause wounds",
  "cause serious": "cause wounds",
  "cause critical": "harm",
  "mass healing": "group heal",
  "chain lightning": "call lightning",
  plague: "poison",
  "cure disease": "cure poison",
};
const KNOWN = new Set([...SHARED, ...Object.values(CIRCLE), ...Object.values(MERC)]);

/** The shipped ruleset's spell for a source's number or name, if it has one. */
export function importedSpell(written: string | number | undefined, format: Format): string | undefined {
  const byNumber = (number: number): string | undefined =>
    SHARED[number] ?? (format === "Merc" || format === "ROM" ? MERC : CIRCLE)[number];
  const name =
    typeof written === "number" ? byNumber(written) : (ROM_NAMES[fold(written ?? "")] ?? fold(written ?? ""));
  return name !== undefined && name !== "-" && KNOWN.has(name) ? name : undefined;
}

function magicOf(
  { type, values }: ImportedItem,
  { zone: { format }, ruleset }: ImportContext,
): Extra | undefined {
  const isOwn = ruleset === "circle" && format !== "Merc" && format !== "ROM";
  const level = importedWhole(values[0], 1000);
  const spellsIn = (written: readonly (string | number | undefined)[]): string[] =>
    written.flatMap((each) => (isOwn ? circleSpell(each) : importedSpell(each, format)) ?? []);
  if (type === "wand" || type === "staff")
    return {
      kind: type,
      level: level || (isOwn ? USUAL_LEVEL : 0),
      spells: spellsIn([values[3]]),
      charges: importedWhole(values[2], 1e6),
    };
  if (type === "scroll") return { kind: type, level, spells: spellsIn(values.slice(1)) };
  const isPoisoned = ["food", "drink", "fountain"].includes(type) && Boolean(Number(values[3]));
  const spells =
    type === "potion" || type === "pill" ? spellsIn(values.slice(1)) : isPoisoned ? ["poison"] : [];
  // Poison lasts an hour for each level, and in food twice the hours that the food fills.
  const dose = isOwn ? (type === "food" ? Math.min(2 * level, 1000) : USUAL_LEVEL) : undefined;
  return spells.length ? { level: isPoisoned ? dose : level, spells } : undefined;
}

export const magicMapping: ImportMapping = {
  name: "magic",
  room: ({ flags }) => ({ "no-magic": flags.includes("no-magic") || undefined }),
  item: (item, context) => ({ magic: magicOf(item, context) }),
};

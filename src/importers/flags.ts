// The names of numbered flags and kinds. A dash stands for a number that has none.
import { type Format, isCircle } from "../import-kit/index.js";

type Table = Readonly<Record<"circle" | "merc", readonly string[]>>;

const table = (circle: string, merc: string): Table => ({ circle: circle.split(" "), merc: merc.split(" ") });

const WORN = "take finger neck body head legs feet hands arms shield about waist wrist wield hold";

export const WEAR_FLAGS = table(WORN, `${WORN} no-sacrifice float`);
export const ROOM_FLAGS = table(
  "dark death no-mob indoors peaceful soundproof no-track no-magic tunnel private gods-only house house-crash atrium olc - world-map",
  "dark - no-mob indoors - - - - - private safe solitary pet-shop no-recall implementors-only gods-only heroes-only newbies-only law nowhere",
);
export const MOBILE_FLAGS = table(
  "special sentinel scavenger npc aware aggressive stay-area wimpy attacks-evil attacks-good attacks-neutral memory helper no-charm no-summon no-sleep no-bash no-blind no-kill",
  "npc sentinel scavenger - - aggressive stay-area wimpy pet train practice - - - undead - cleric mage thief warrior no-align no-purge outdoors - indoors - healer gain update-always changer",
);
export const SECTORS = table(
  "inside city field forest hills mountain shallow-water deep-water air underwater",
  "inside city field forest hills mountain shallow-water deep-water - air desert",
);
export const ITEM_TYPES = table(
  "- light scroll wand staff weapon furniture - treasure armor potion worn other trash trap container note drink key food money pen boat fountain",
  "- light scroll wand staff weapon - - treasure armor potion clothing furniture trash - container - drink key food money - boat npc_corpse pc_corpse fountain pill protect map portal warp_stone room_key gem jewelry jukebox",
);

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();

/** The bits that are set in a number, a run of letters or a sum of those. */
export function bitsOf(written: string, format: Format): number[] {
  if (written === "0") return [];
  const letters = isCircle(format) ? LOWER + UPPER : UPPER + LOWER;
  let value = 0n;
  for (const [part] of written.matchAll(/-?\d{1,20}|[a-z]/gi))
    value |= /\d/.test(part) ? BigInt.asUintN(32, BigInt(part)) : 1n << BigInt(letters.indexOf(part));
  return [...value.toString(2)].reverse().flatMap((digit, bit) => (digit === "1" ? bit : []));
}

export function nameIn(names: Table, index: number, format: Format): string | undefined {
  const name = names[isCircle(format) ? "circle" : "merc"][index];
  return name === "-" ? undefined : name;
}

/** The bits that are set in `fields`, each of which holds the next 32. */
export const bitsOfFields = (fields: readonly string[], format: Format): number[] =>
  fields.flatMap((field, index) => bitsOf(field, format).map((bit) => bit + 32 * index));

export const flagNames = (names: Table, fields: readonly string[], format: Format): string[] =>
  bitsOfFields(fields, format).map((bit) => nameIn(names, bit, format) ?? `bit-${bit}`);

/** Flags that are kept as they are written, unless none is set. */
export const unlessZero = (fields: readonly string[]): string | undefined =>
  fields.every((field) => field === "0") ? undefined : fields.join(" ");

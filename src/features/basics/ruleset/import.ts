import type { ImportContext, Item as ImportedItem, Mobile, Zone } from "../../../import-kit/index.js";

const LEVELS = new WeakMap<readonly Zone[], Map<number, number>>();
const USUAL_LEVEL = 10;

/** A whole number from 0 to `most`, from whatever a source has written. */
export const importedWhole = (value: unknown, most: number): number =>
  Math.max(0, Math.min(Math.floor(Number(value)) || 0, most));

/** The mean level of what a Merc keeper sells, by its type. Any other ware is of the lowest. */
const WARE_LEVELS = new Map(
  Object.entries({ pill: 5, potion: 5, scroll: 10, wand: 15, staff: 20, armor: 10, weapon: 10 }),
);

/** Merc ignores an object's numbers, and makes them from the level of the mobile that was last placed, less two. */
export function mercLevelOf({ vnum }: ImportedItem, { zones }: ImportContext): number {
  let levels = LEVELS.get(zones);
  if (!levels) {
    levels = new Map();
    const mobiles = new Map(
      zones.flatMap((zone) => zone.mobiles.map((mobile) => [mobile.vnum, mobile] as const)),
    );
    const types = new Map(zones.flatMap(({ items }) => items.map((item) => [item.vnum, item.type] as const)));
    const keepers = new Set(
      zones.flatMap(({ lists }) =>
        (lists.get("shops") ?? []).map((shop) => (shop as { keeper: number }).keeper),
      ),
    );
    const wares = new Set<number>();
    for (const { resets } of zones) {
      let mobile = -1;
      for (const {
        command,
        args: [placed = -1],
      } of resets) {
        if (command === "M") mobile = placed;
        if (!"GEOP".includes(command)) continue;
        const isWare = keepers.has(mobile) && "GE".includes(command);
        const level = isWare
          ? (WARE_LEVELS.get(types.get(placed) ?? "") ?? 1)
          : Math.max(1, combatOf(mobiles.get(mobile)).level - 2);
        // One blueprint serves every copy, and a ware's level sets the price that players meet.
        if (isWare) wares.add(placed);
        if (isWare || !wares.has(placed))
          levels.set(placed, isWare ? level : Math.min(levels.get(placed) ?? Infinity, level));
      }
    }
    LEVELS.set(zones, levels);
  }
  return levels.get(vnum) ?? USUAL_LEVEL;
}

export function combatOf(mobile: Mobile | undefined): Readonly<Record<string, unknown>> & { level: number } {
  const combat = (mobile?.extra.combat ?? {}) as Record<string, unknown>;
  return { ...combat, level: importedWhole(combat.level, 1000) };
}

/** Dice as a ruleset takes them, from numbers that a source may have left wild. */
export function importedDice(count: unknown, sides: unknown, plus: unknown = 0): string | number {
  const dice = importedWhole(count, 999);
  const faces = importedWhole(sides, 999_999);
  const bonus = importedWhole(plus, 1e8);
  return dice && faces ? `${dice}d${faces}${bonus ? `+${bonus}` : ""}` : bonus;
}

import { type Entity, savedField } from "../../../sdk.js";
import type { Dice } from "../../basics/ruleset/index.js";
import { weaponKey } from "./components.js";

/** How many sides each die of this one weapon has gained, or lost to a curse. */
export const ADDED_SIDES = savedField<number>("addedSides");

export function weaponDice(weapon: Entity): Dice | undefined {
  const [dice, added] = [weaponKey.of(weapon)?.damage, weapon.get(ADDED_SIDES)];
  return added && typeof dice === "string"
    ? dice.replace(/d(\d+)/, (_, sides) => `d${Math.max(1, Number(sides) + added)}`)
    : dice;
}

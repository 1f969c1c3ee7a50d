import type { Entity } from "../../../sdk.js";
import type { FormulaValues } from "../../basics/ruleset/index.js";
import { alignmentOf, isAsleep, levelOf, numberOf, vitalOf } from "../vitals/index.js";
import { effectTable } from "./components.js";
import { effectsOn } from "./state.js";

const NUMBERS = new Map<string, (who: Entity) => number>([
  ["level", levelOf],
  ["alignment", alignmentOf],
  ["hp", (who) => vitalOf(who, "hp")],
  ["armour", (who) => numberOf(who, "armour")],
  ["asleep", (who) => Number(isAsleep(who))],
]);

/** A character's numbers, and the name of each effect, which counts 1 while it is on them. */
export const characterValues: FormulaValues = {
  name: "characters",
  names: (definitions) => [...NUMBERS.keys(), ...effectTable.in(definitions).keys()],
  value: (who, name) =>
    NUMBERS.get(name)?.(who) ??
    (effectTable.of(who.world).has(name) ? Number(effectsOn(who).includes(name)) : undefined),
};

import { Entity, type FlagValue, type TurnContext } from "../../../sdk.js";
import type { RuleValue } from "../../behaviour/rules/index.js";
import { VITALS } from "./components.js";
import {
  alignmentOf,
  classOf,
  experienceOf,
  gainExperience,
  hasVitals,
  levelOf,
  maximumOf,
  setAlignment,
} from "./numbers.js";
import { changeVital, vitalOf } from "./recovery.js";
import { positionOf } from "./resting.js";

type Setter = (ctx: TurnContext, who: Entity, value: number) => void;

const characterValue = (name: string, get: (who: Entity) => FlagValue, set?: Setter): RuleValue => ({
  name,
  isHarmless: VITALS.some((vital) => vital === name),
  get: (who) => (who instanceof Entity && hasVitals(who) ? get(who) : undefined),
  set(ctx, who, value) {
    if (who instanceof Entity) set?.(ctx, who, Math.floor(Number(value)) || 0);
  },
});

/** What rules can read of a character, and perhaps set. */
export const CHARACTER_VALUES: readonly RuleValue[] = [
  ...VITALS.flatMap((vital) => [
    characterValue(
      vital,
      (who) => vitalOf(who, vital),
      (ctx, who, value) => changeVital(ctx, who, vital, value - vitalOf(who, vital)),
    ),
    characterValue(`max-${vital}`, (who) => maximumOf(who, vital)),
  ]),
  characterValue("level", levelOf),
  characterValue("class", (who) => classOf(who) ?? 0),
  characterValue("position", positionOf),
  characterValue("experience", experienceOf, (ctx, who, value) =>
    gainExperience(ctx, who, value - experienceOf(who)),
  ),
  characterValue("alignment", alignmentOf, (_, who, value) => setAlignment(who, value)),
];

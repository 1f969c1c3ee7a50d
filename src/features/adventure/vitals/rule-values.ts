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

const characterValue = (
  name: string,
  summary: string,
  get: (who: Entity) => FlagValue,
  set?: Setter,
): RuleValue => ({
  name,
  summary,
  isHarmless: VITALS.some((vital) => vital === name),
  get: (who) => (who instanceof Entity && hasVitals(who) ? get(who) : undefined),
  set:
    set &&
    ((ctx, who, value) => {
      if (who instanceof Entity) set(ctx, who, Math.floor(Number(value)) || 0);
    }),
});

/** What rules can read of a character, and perhaps set. */
export const CHARACTER_VALUES: readonly RuleValue[] = [
  ...VITALS.flatMap((vital) => [
    characterValue(
      vital,
      `The ${vital} that a character has now.`,
      (who) => vitalOf(who, vital),
      (ctx, who, value) => changeVital(ctx, who, vital, value - vitalOf(who, vital)),
    ),
    characterValue(`max-${vital}`, `The most ${vital} that a character can have.`, (who) =>
      maximumOf(who, vital),
    ),
  ]),
  characterValue("level", "A character's level.", levelOf),
  characterValue("class", "The name of a character's class.", (who) => classOf(who) ?? 0),
  characterValue("position", "A character's position, such as standing or sleeping.", positionOf),
  characterValue("experience", "A character's experience.", experienceOf, (ctx, who, value) =>
    gainExperience(ctx, who, value - experienceOf(who)),
  ),
  characterValue("alignment", "How good or evil a character is.", alignmentOf, (_, who, value) =>
    setAlignment(who, value),
  ),
];

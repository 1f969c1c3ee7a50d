import { fold } from "../../../sdk.js";
import { millisecondsIn } from "../../basics/ruleset/index.js";
import { defineRuleAction, defineRuleCondition } from "../../behaviour/rules/index.js";
import { addEffect, effectsOn } from "./state.js";

export const affected = defineRuleCondition({
  key: "affected",
  schema: ({ word }) => word.describe("The player has this effect."),
  holds: ({ value }, { player }) => player !== undefined && effectsOn(player).includes(fold(value)),
});

export const affect = defineRuleAction({
  key: "affect",
  schema: ({ z, word, duration }) =>
    z
      .strictObject({
        with: word.describe("The name of the effect."),
        for: duration.describe("How long it lasts."),
      })
      .describe("Puts an effect on the player."),
  perform(ctx, { value }, { player }) {
    if (player) addEffect(ctx, player, fold(value.with), millisecondsIn(value.for));
  },
});

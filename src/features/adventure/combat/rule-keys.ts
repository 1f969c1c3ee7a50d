import { Entity, type ModuleApi } from "../../../sdk.js";
import {
  defineRuleAction,
  evaluateExpression,
  hasWaited,
  RULE_ACTIONS,
  RULE_EVENTS,
  RULE_VALUES,
  runRules,
} from "../../behaviour/rules/index.js";
import { hasVitals } from "../vitals/index.js";
import { buryDead, wound } from "./blows.js";
import { hasFights } from "./components.js";
import { TACTICS } from "./rounds.js";
import { foeOf, hasDiedAwayFrom } from "./state.js";
import { recallLeading } from "./traps.js";

const hurt = defineRuleAction({
  key: "hurt",
  schema: ({ text }) => text.describe("The player loses this many hit points, and may die. It can be a sum."),
  read: (sum, rule, { location }) => {
    rule.needs("player", location);
    return [{ amount: rule.expression(sum, location) }];
  },
  perform(ctx, { amount }, scene) {
    const { player } = scene;
    const damage = Number(evaluateExpression(amount, scene, () => ctx.random()));
    if (!player?.env || !(damage > 0) || hasDiedAwayFrom(ctx, player, scene.room)) return;
    if (hasWaited(ctx)) recallLeading(ctx, player, scene.room);
    wound(ctx, player, damage);
    buryDead(ctx, [player]);
  },
});

/** Lets rules hear of rounds and deaths, and wound. */
export function addCombatRules(api: ModuleApi): void {
  api.add(RULE_EVENTS, {
    name: "die",
    summary: "A character dies. It is the thing, and the player is its killer.",
    has: ["thing"],
  });
  api.add(RULE_EVENTS, {
    name: "round",
    summary: "A round of a fight passes. The thing is a character in it, and the player is its foe.",
    has: ["thing"],
  });
  api.add(TACTICS, {
    name: "rules",
    use: (ctx, thing, player) => void runRules(ctx, { event: "round", room: thing.outermost, player, thing }),
  });
  api.add(RULE_ACTIONS, hurt);
  api.add(RULE_VALUES, {
    name: "fighting",
    summary: "Whether a character is in a fight.",
    get: (who) =>
      who instanceof Entity && hasFights(who.world) && hasVitals(who)
        ? foeOf(who) !== undefined || 0
        : undefined,
  });
}

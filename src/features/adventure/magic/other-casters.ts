// Spells that no one types: those of a character in a fight, and those of a rule.

import type { Entity, TurnContext } from "../../../sdk.js";
import { hasLuck } from "../../basics/ruleset/index.js";
import { defineRuleAction } from "../../behaviour/rules/index.js";
import { hasDiedAwayFrom } from "../combat/index.js";
import { levelOf } from "../vitals/index.js";
import { spellCast } from "./commands.js";
import { castsKey } from "./components.js";
import { cannotCast, castSpell, spellNamed, usualTarget } from "./spells.js";

/** In percent of its rounds. */
const CASTING_CHANCE = 30;

export function castInFight(ctx: TurnContext, actor: Entity): void {
  const spells = castsKey.of(actor);
  if (!spells || !hasLuck(ctx, CASTING_CHANCE)) return;
  const spell = spellNamed(ctx.world, spells[Math.floor(ctx.random() * spells.length)] ?? "");
  const casting = spell && { actor, spell, level: levelOf(actor), target: usualTarget(actor, spell) };
  if (!casting || cannotCast(casting)) return;
  ctx.emit(spellCast, { ...casting, thing: casting.target ?? actor });
  castSpell(ctx, casting);
}

export const castByRule = defineRuleAction({
  key: "cast",
  schema: ({ word }) =>
    word.describe("A spell that works on the player, at the owner's level, and starts no fight."),
  perform(ctx, { value }, { player, owner, room }) {
    const spell = spellNamed(ctx.world, value);
    if (spell && player?.env && !hasDiedAwayFrom(ctx, player, room))
      castSpell(ctx, { actor: player, target: player, spell, level: owner.isLiving ? levelOf(owner) : 1 }, [
        player,
      ]);
  },
});

// Spells that no one types: those of a character in a fight, and those of a rule.

import { type Entity, fold, type TurnContext } from "../../../sdk.js";
import { expectedOf, type Formula, hasLuck } from "../../basics/ruleset/index.js";
import { defineRuleAction, hasWaited } from "../../behaviour/rules/index.js";
import { hasDiedAwayFrom, recallLeading, type Tactic } from "../combat/index.js";
import { effectTable } from "../effects/index.js";
import { levelOf } from "../vitals/index.js";
import { spellCast } from "./commands.js";
import { castingSettings, castsKey, spellTable, targetingOf } from "./components.js";
import { castSpell, spellNamed } from "./spells.js";
import { cannotCast, usualTarget } from "./targets.js";

/** In percent of its rounds. */
const CASTING_CHANCE = 30;

export function castInFight(ctx: TurnContext, actor: Entity): void {
  const spells = castsKey.of(actor);
  if (!spells || !hasLuck(ctx, castingSettings.of(ctx.world)?.characters ?? CASTING_CHANCE)) return;
  const spell = spellNamed(ctx.world, spells[Math.floor(ctx.random() * spells.length)] ?? "");
  const casting = spell && { actor, spell, level: levelOf(actor), target: usualTarget(actor, spell) };
  if (!casting || cannotCast(casting)) return;
  ctx.emit(spellCast, { ...casting, thing: casting.target ?? actor });
  castSpell(ctx, casting);
}

/** Most effects are resisted about this often, in a fight that is worth considering. */
const RESISTED = 0.3;

/** What the spells of `castInFight` come to. */
export const spellThreats: Tactic["threats"] = (actor) => {
  const { world } = actor;
  const names = castsKey.of(actor) ?? [];
  return names.flatMap((name) => {
    const spell = spellTable.of(world).get(spellNamed(world, name) ?? "") ?? {};
    const chance = (castingSettings.of(world)?.characters ?? CASTING_CHANCE) / names.length;
    const amountOf = (formula?: Formula): number =>
      formula === undefined
        ? 0
        : expectedOf(formula, { me: actor, level: levelOf(actor) }) +
          (spell["per-level"] ?? 0) * levelOf(actor);
    const effect = targetingOf(spell).startsWith("foe")
      ? effectTable.of(world).get(fold(spell.effect ?? ""))
      : undefined;
    return [
      { chance, damage: amountOf(spell.damage), heals: amountOf(spell.heals) },
      { chance: chance * (1 - RESISTED), hinders: -(effect?.bonuses?.hit ?? 0) },
    ];
  });
};

export const castByRule = defineRuleAction({
  key: "cast",
  schema: ({ word }) =>
    word.describe("A spell that works on the player, at the owner's level, and starts no fight."),
  perform(ctx, { value }, { player, owner, room }) {
    const spell = spellNamed(ctx.world, value);
    if (!spell || !player?.env || hasDiedAwayFrom(ctx, player, room)) return;
    if (hasWaited(ctx)) recallLeading(ctx, player, room);
    castSpell(ctx, { actor: player, target: player, spell, level: owner.isLiving ? levelOf(owner) : 1 }, [
      player,
    ]);
  },
});

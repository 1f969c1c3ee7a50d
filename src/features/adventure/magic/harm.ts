import { type Entity, fold, type Refusal, type World } from "../../../sdk.js";
import { unwelcome } from "../combat/index.js";
import { effectsOn, effectTable } from "../effects/index.js";
import type { Spell } from "./components.js";
import { says } from "./messages.js";

function isAffliction(world: World, effect: string): boolean {
  const {
    traits = [],
    bonuses = {},
    applies = {},
    wounds = 1,
    drains,
  } = effectTable.of(world).get(effect) ?? {};
  return (
    drains !== undefined ||
    wounds > 1 ||
    Object.values(bonuses).some((bonus) => (bonus ?? 0) < 0) ||
    (Object.keys(applies).length > 0 && Object.values(applies).every((amount) => amount < 0)) ||
    traits.some((trait) => trait === "blind" || trait === "asleep" || trait === "charmed")
  );
}

/** A spell that is not meant for foes may still wound, afflict, or strip someone of a blessing or of their pet. */
export function unwelcomeSpell(actor: Entity, target: Entity, spell: Spell): Refusal | undefined {
  const { world } = actor;
  const cures = spell.cures?.map(fold) ?? [];
  const isLoss = (effect: string): boolean =>
    (cures.includes("*") || cures.includes(effect)) &&
    (!isAffliction(world, effect) || effectTable.of(world).get(effect)?.traits?.includes("charmed") === true);
  return spell.damage !== undefined ||
    isAffliction(world, fold(spell.effect ?? "")) ||
    effectsOn(target).some(isLoss)
    ? unwelcome(actor, target, says.wouldHarm({ target }))
    : undefined;
}

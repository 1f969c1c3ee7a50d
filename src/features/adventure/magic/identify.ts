import type { Entity, Markup } from "../../../sdk.js";
import { averageOf } from "../../basics/ruleset/index.js";
import { weaponDice } from "../combat/index.js";
import { effectsOn, marksOn } from "../effects/index.js";
import { costKey } from "../shops/index.js";
import { bonusesKey, hasVitals, levelOf, vitalOf } from "../vitals/index.js";
import { chargesOf, magicKey } from "./components.js";
import { FACTS, type SpellDeed } from "./hooks.js";
import { says } from "./messages.js";

/** Such as "gives +2 hit and -1 damage". */
export function bonusFact(bonuses: Readonly<Record<string, number | undefined>>): string[] {
  const each = Object.entries(bonuses).flatMap(([name, amount]) =>
    amount ? says.bonus({ name, amount: `${amount > 0 ? "+" : ""}${amount}` }) : [],
  );
  return each.length ? [says.factBonuses({ bonuses: each })] : [];
}

function factsOf(thing: Entity): string[] {
  const { spells = [], level = 1, kind } = magicKey.of(thing) ?? {};
  const [dice, cost, marks] = [weaponDice(thing), costKey.of(thing), marksOn(thing)];
  return [
    says.factWeight({ weight: thing.weight }),
    cost === undefined ? [] : says.factCost({ cost }),
    dice === undefined ? [] : says.factDice({ dice, average: averageOf(dice) }),
    bonusFact(bonusesKey.of(thing) ?? {}),
    marks.length ? says.factMarks({ marks }) : [],
    spells.length ? says.factSpells({ spells, level }) : [],
    kind === "wand" || kind === "staff" ? says.factCharges({ count: chargesOf(thing) }) : [],
  ].flat();
}

/** All that `identify` tells of a thing or a character. */
export function describeObject(thing: Entity): Markup {
  const facts = hasVitals(thing)
    ? [says.factLevel({ level: levelOf(thing) }), says.factHealth({ points: vitalOf(thing, "hp") })]
    : factsOf(thing);
  const effects = effectsOn(thing);
  if (effects.length) facts.push(says.factEffects({ isLiving: thing.isLiving, effects }));
  for (const source of thing.world.registry(FACTS).all()) facts.push(...source.facts(thing));
  return says.identified({ thing, facts });
}

export const identify: SpellDeed = {
  name: "identify",
  perform: (ctx, { actor, target }) => ctx.as(actor).tell(describeObject(target)),
};

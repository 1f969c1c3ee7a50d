import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, type Entity, NAME_NOTES, SIGHT_RULES, spellDuration } from "../../../sdk.js";
import { NIGHT_VISION, tellOfChange } from "../../basics/light/index.js";
import { FORMULA_VALUES, SHEET_PARTS } from "../../basics/ruleset/index.js";
import { RULE_ACTIONS, RULE_CONDITIONS } from "../../behaviour/rules/index.js";
import { BONUS_SOURCES, type Bonus, hasVitals, isAsleep, setPosition } from "../vitals/index.js";
import { effectTable, givesTrait, grantsKey } from "./components.js";
import { characterValues } from "./formula-values.js";
import { immuneKey } from "./immunity.js";
import { effectsMapping } from "./import.js";
import { addMarks, marksKey } from "./marks.js";
import { refuse, says } from "./messages.js";
import { affect, affected } from "./rule-keys.js";
import {
  effectBegan,
  effectEnded,
  effectsOn,
  hasTrait,
  isConcealedFrom,
  keepEffects,
  powerOf,
  timeLeft,
} from "./state.js";

function describeEffect(who: Entity, name: string): string {
  const left = timeLeft(who, name);
  return says.effect({ effect: name, time: left !== undefined && spellDuration(Math.ceil(left / 1000)) });
}

/** Timed effects, such as poison and invisibility. */
export const effectsFeature = defineModule({
  name: "effects",
  requires: ["equipment", "light", "rules", "ruleset", "vitals"],
  components: [effectTable.component, grantsKey, immuneKey, marksKey],
  setup(api) {
    keepEffects(api);
    addMarks(api);
    api.add(FORMULA_VALUES, characterValues);
    api.add(NAME_NOTES, {
      name: "effects",
      isNeeded: (world) => [...effectTable.of(world).values()].some(({ note }) => note),
      note: (who) =>
        (who.isLiving ? effectsOn(who) : [])
          .flatMap((name) => effectTable.of(who.world).get(name)?.note ?? [])
          .join(", ") || undefined,
    });
    api.add(BONUS_SOURCES, {
      name: "effects",
      bonus: (who, bonus) =>
        effectsOn(who).reduce((sum, name) => {
          const { bonuses, applies } = effectTable.of(who.world).get(name) ?? {};
          const each = applies?.[bonus];
          return sum + (bonuses?.[bonus as Bonus] ?? 0) + (each ? each * powerOf(who, name) : 0);
        }, 0),
    });
    api.add(SIGHT_RULES, {
      name: "effects",
      isNeeded: (world) => effectTable.of(world).size > 0,
      blinds: (eyes) => (hasTrait(eyes, "blind") ? says.blind() : undefined),
      hides: (eyes, other) => other.isLiving && isConcealedFrom(eyes, other),
    });
    api.add(NIGHT_VISION, { name: "effects", sees: (who) => hasTrait(who, "sees-in-dark") });
    api.guard({
      name: "enchanted-sleep",
      acts: ["wake"],
      test: ({ thing }) => (hasTrait(thing, "asleep") ? refuse.enchantedSleep(undefined, thing) : undefined),
    });
    api.on(effectBegan, (ctx, { actor }) => {
      if (hasTrait(actor, "asleep")) setPosition(actor, "sleeping");
      if (actor.env) tellOfChange(ctx, actor.outermost);
    });
    api.on(effectEnded, (ctx, { actor, effect }) => {
      if (givesTrait(ctx.world, effect, "asleep") && isAsleep(actor)) setPosition(actor, "standing");
      if (actor.env) tellOfChange(ctx, actor.outermost);
    });
    api.add(
      SHEET_PARTS,
      {
        name: "effects",
        lines: (who) => effectsOn(who).map((name) => describeEffect(who, name)),
        fields: (who) => (hasVitals(who) ? { effects: effectsOn(who) } : {}),
      },
      -2,
    );
    api.add(RULE_CONDITIONS, affected);
    api.add(RULE_ACTIONS, affect);
    api.add(IMPORT_MAPPINGS, effectsMapping);
  },
});

export { effectTable, givesTrait, type Trait } from "./components.js";
export { type Immunity, isImmune, isImmuneToEffect } from "./immunity.js";
export { circleEffectOf } from "./import.js";
export { hasMark, type Mark, marksOn, setMark } from "./marks.js";
export {
  addEffect,
  effectBegan,
  effectEnded,
  effectsOn,
  endEffects,
  endTrait,
  hasTrait,
  isConcealedFrom,
  leaveEffect,
  powerOf,
  timeLeft,
} from "./state.js";

import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule } from "../../../sdk.js";
import { ABILITY_WORDINGS } from "../../adventure/combat/index.js";
import { SAVING_THROWS, SPELL_DEEDS } from "../../adventure/magic/index.js";
import { FORMULA_VALUES } from "../../basics/ruleset/index.js";
import {
  ATTRIBUTES,
  armourClassOf,
  attributeOf,
  fightBlow,
  isCircle,
  makesSave,
  SAVES,
} from "../circle/index.js";
import { ASTRAL_DEEDS } from "./astral.js";
import { wardsKey, wardsMapping } from "./components.js";
import { addKnowledge } from "./knowing.js";
import { dissolveStrays, MAKING_DEEDS } from "./making.js";
import { numberOfAbility } from "./numbers.js";
import { THING_DEEDS } from "./on-things.js";
import { keepSpinning, skillVerbs } from "./skills.js";
import { addDarkness, SURROUNDING_DEEDS } from "./surroundings.js";

/** What is particular to the spells and skills of CircleMUD and tbaMUD. */
export const abilitiesFeature = defineModule({
  name: "abilities",
  requires: [
    "circle",
    "combat",
    "effects",
    "equipment",
    "following",
    "food",
    "groups",
    "light",
    "magic",
    "money",
    "mortals",
    "ruleset",
    "shops",
    "triggers",
    "vitals",
    "weather",
  ],
  worksWithout: ["following", "food", "groups", "light", "money", "mortals", "shops", "triggers"],
  components: [wardsKey],
  verbs: skillVerbs,
  setup(api) {
    for (const deed of [...THING_DEEDS, ...MAKING_DEEDS, ...ASTRAL_DEEDS, ...SURROUNDING_DEEDS])
      api.add(SPELL_DEEDS, deed);
    api.add(SAVING_THROWS, {
      name: "circle",
      saves: (ctx, { item }, target, { against }) =>
        isCircle(ctx.world)
          ? makesSave(ctx, target, SAVES.find((kind) => kind === against) ?? (item ? "rod" : "spell"))
          : undefined,
    });
    api.add(FORMULA_VALUES, {
      name: "circle",
      names: () => [...ATTRIBUTES, "ac"],
      value(who, name) {
        const attribute = ATTRIBUTES.find((each) => each === name);
        if (!isCircle(who.world)) return undefined;
        return name === "ac" ? armourClassOf(who) : attribute && attributeOf(who, attribute);
      },
    });
    api.add(ABILITY_WORDINGS, {
      name: "circle",
      blow(ctx, stroke, ability) {
        const number = isCircle(ctx.world) && numberOfAbility(ability);
        return number ? fightBlow(ctx, stroke, number) : undefined;
      },
    });
    addKnowledge(api);
    addDarkness(api);
    dissolveStrays(api);
    keepSpinning(api);
    api.add(IMPORT_MAPPINGS, wardsMapping);
  },
});

export { type Affect, abilityNumbered, importAffects, numberOfAbility } from "./numbers.js";
export { bandage, track, whirlwind } from "./skills.js";

import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule } from "../../../sdk.js";
import { BONUS_SOURCES, CHARACTER_RULES } from "../../adventure/vitals/index.js";
import { modifierOf } from "./attributes.js";
import { characterRules } from "./character-rules.js";
import { appliesKey, attributesKey, nourishesKey, restrictedKey } from "./components.js";
import { circleMapping } from "./import.js";
import { circleClasses, circleSettings, titleTable } from "./tables.js";

/** The game of CircleMUD and tbaMUD: attributes, classes, hits, experience, recovery and hunger. */
export const circleFeature = defineModule({
  name: "circle",
  requires: ["combat", "effects", "equipment", "food", "money", "profiles", "ruleset", "vitals", "weather"],
  worksWithout: ["food", "profiles"],
  components: [
    circleSettings.component,
    circleClasses.component,
    titleTable.component,
    attributesKey,
    appliesKey,
    restrictedKey,
    nourishesKey,
  ],
  setup(api) {
    api.add(CHARACTER_RULES, characterRules);
    api.add(BONUS_SOURCES, { name: "circle", bonus: modifierOf });
    api.add(IMPORT_MAPPINGS, circleMapping);
  },
});

export { changeCondition, conditionLevel } from "./appetite.js";
export {
  ageOf,
  armourClassOf,
  attributeOf,
  baseAttributeOf,
  isAwake,
  makesSave,
  rollBetween,
  saveModifierOf,
  savingThrowOf,
  sideOf,
  stateOf,
  strengthOf,
  thac0Of,
} from "./attributes.js";
export {
  ADDED_MODIFIERS,
  appliesKey,
  type Modifier,
  type Modifiers,
  nourishesKey,
  OWN_RESTRICTION,
  type Restriction,
  restrictionOf,
} from "./components.js";
export { modifiersFrom, restrictionFrom } from "./import.js";
export { advanceTo, startCharacter, titleOf } from "./levels.js";
export { type CircleCharacter, characterOf, practicesOf, setCharacter, setSkill, skillOf } from "./state.js";
export { ATTRIBUTES, type Attribute, circleOf, isCircle, SAVES, type Save, tablesOf } from "./tables.js";

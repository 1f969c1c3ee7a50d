import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule } from "../../../sdk.js";
import { FIGHT_RULES, fled } from "../../adventure/combat/index.js";
import { BONUS_SOURCES, CHARACTER_RULES } from "../../adventure/vitals/index.js";
import { SHEET_PARTS } from "../../basics/ruleset/index.js";
import { addAppetite } from "./appetite.js";
import { modifierOf } from "./attributes.js";
import { characterRules } from "./character-rules.js";
import { appliesKey, attributesKey, nourishesKey, restrictedKey } from "./components.js";
import { fightMessages } from "./fight-messages.js";
import { fightRules } from "./fight-rules.js";
import { keepHours } from "./hours.js";
import { circleMapping } from "./import.js";
import { addLimits } from "./limits.js";
import { chargeForFleeing } from "./rewards.js";
import { circleSheet } from "./sheet.js";
import { circleClasses, circleSettings, titleTable } from "./tables.js";
import { addWounds } from "./wounds.js";

/** The game of CircleMUD and tbaMUD: attributes, classes, hits, experience, recovery and hunger. */
export const circleFeature = defineModule({
  name: "circle",
  requires: ["combat", "effects", "equipment", "food", "money", "profiles", "ruleset", "vitals", "weather"],
  worksWithout: ["food", "profiles"],
  components: [
    circleSettings.component,
    circleClasses.component,
    titleTable.component,
    fightMessages.component,
    attributesKey,
    appliesKey,
    restrictedKey,
    nourishesKey,
  ],
  setup(api) {
    api.add(CHARACTER_RULES, characterRules);
    api.add(BONUS_SOURCES, { name: "circle", bonus: modifierOf });
    api.add(FIGHT_RULES, fightRules);
    api.add(SHEET_PARTS, circleSheet);
    api.on(fled, chargeForFleeing);
    keepHours(api);
    addWounds(api);
    addAppetite(api);
    addLimits(api);
    api.add(IMPORT_MAPPINGS, circleMapping);
  },
});

export { appetiteRefusal, changeCondition, conditionLevel, nourish } from "./appetite.js";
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
export { fightBlow } from "./fight-messages.js";
export { modifiersFrom, restrictionFrom } from "./import.js";
export { advanceTo, startCharacter, titleOf } from "./levels.js";
export { burdenOf, carryingRefusal } from "./limits.js";
export { type CircleCharacter, characterOf, practicesOf, setCharacter, setSkill, skillOf } from "./state.js";
export {
  ATTRIBUTES,
  type Attribute,
  circleOf,
  circleSettings,
  isCircle,
  SAVES,
  type Save,
  tablesOf,
} from "./tables.js";

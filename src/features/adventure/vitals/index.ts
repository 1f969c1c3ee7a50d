import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { addLabels, defineModule, PROPERTIES } from "../../../sdk.js";
import { RULE_EVENTS, RULE_VALUES, runRules } from "../../behaviour/rules/index.js";
import { bonusesKey, classTable, statsKey, trainerKey, vitalsSettings } from "./components.js";
import { vitalsMapping } from "./import.js";
import { LABELS } from "./labels.js";
import { chooseClass, learningVerbs, practise } from "./learning.js";
import { levelledUp } from "./numbers.js";
import { CHARACTER_PROPERTIES } from "./properties.js";
import { followRecovery } from "./recovery.js";
import { addResting, asleepKey, rest, restingVerbs, sleep, wake } from "./resting.js";
import { CHARACTER_VALUES } from "./rule-values.js";
import { addSheet, score } from "./sheet.js";

/** Hit points, mana and moves; resting; experience, levels, classes and practice. */
export const vitalsFeature = defineModule({
  name: "vitals",
  requires: ["equipment", "posture", "prompts", "rules", "ruleset"],
  components: [vitalsSettings.component, classTable.component, statsKey, bonusesKey, trainerKey, asleepKey],
  actions: [rest, sleep, wake, practise, chooseClass],
  verbs: [score, ...restingVerbs, ...learningVerbs],
  setup(api) {
    for (const property of CHARACTER_PROPERTIES) api.add(PROPERTIES, property);
    addLabels(api, LABELS);
    addSheet(api);
    addResting(api);
    followRecovery(api);
    for (const value of CHARACTER_VALUES) api.add(RULE_VALUES, value);
    api.add(RULE_EVENTS, { name: "level", summary: "A player gains a level.", isAmbient: true });
    api.on(
      levelledUp,
      (ctx, { actor }) => void runRules(ctx, { event: "level", room: actor.outermost, player: actor }),
    );
    api.add(IMPORT_MAPPINGS, vitalsMapping);
  },
});

export { CHARACTER_RULES, type CharacterRules } from "./character-rules.js";
export {
  ABILITIES,
  attackVerb,
  type Bonus,
  type Bonuses,
  bonusesKey,
  bonusesSchema,
  classTable,
  statsKey,
  trainerKey,
  VITALS,
  type Vital,
  vitalsSettings,
  worldHasVitals,
} from "./components.js";
export { importedAttack } from "./import.js";
export { abilitiesOf, chooseClass, practise, proficiencyIn, unlearnt } from "./learning.js";
export {
  alignmentOf,
  BONUS_SOURCES,
  bonusTo,
  CLASS,
  classOf,
  EXPERIENCE,
  experienceFor,
  experienceOf,
  gainExperience,
  hasVitals,
  levelledUp,
  levelOf,
  maximumOf,
  numberOf,
  setAlignment,
} from "./numbers.js";
export { changeVital, healthOf, isHelpless, leastHitPoints, vitalOf } from "./recovery.js";
export { isAsleep, positionOf, rest, setPosition, sleep, wake } from "./resting.js";
export { conditionOf, healthText } from "./sheet.js";

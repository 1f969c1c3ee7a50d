import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, SCRIPT_LANGUAGES } from "../../../sdk.js";
import { BONUS_SOURCES } from "../../adventure/vitals/index.js";
import { addActTriggers } from "./act-triggers.js";
import { scriptLint } from "./checking.js";
import { timedBonus } from "./commands/magic.js";
import { attachKey, triggersKey, variablesKey } from "./components.js";
import { triggerMapping } from "./import.js";
import { addTriggerHooks } from "./interceptor.js";
import { addPulses } from "./pulses.js";
import { triggerVerbs } from "./verbs.js";
import { dgLanguage } from "./vocabulary.js";
import { keepScriptWaits } from "./waits.js";

export { TBA_COLOUR_CODES } from "./colours.js";

/** DG scripts, as tbaMUD runs them. */
export const triggersFeature = defineModule({
  name: "triggers",
  requires: [
    "active-areas",
    "circle",
    "combat",
    "effects",
    "equipment",
    "exploration",
    "following",
    "food",
    "magic",
    "money",
    "profiles",
    "resets",
    "rules",
    "ruleset",
    "talk",
    "vitals",
    "weather",
  ],
  worksWithout: ["circle", "profiles"],
  components: [{ ...triggersKey, lint: scriptLint }, attachKey, variablesKey],
  verbs: triggerVerbs,
  setup(api) {
    api.add(SCRIPT_LANGUAGES, dgLanguage);
    addTriggerHooks(api);
    addActTriggers(api);
    addPulses(api);
    keepScriptWaits(api);
    api.add(BONUS_SOURCES, { name: "triggers", bonus: timedBonus });
    api.add(IMPORT_MAPPINGS, triggerMapping);
  },
});

export { findBlueprint, highestVnum, vnumOf, withVnum } from "./catalogue.js";
export { scriptCommandsOf } from "./commands/table.js";
export { triggersKey } from "./components.js";
export { fieldsFor as scriptFieldsOf } from "./fields/variables.js";
export { attachByNumber, markLoaded, restoreVariables } from "./state.js";

import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { DIALECTS, defineModule, HELP_EDITORS, INTERPRETERS } from "../../../sdk.js";
import { EDITOR_DIALECTS } from "../../basics/editor/index.js";
import { SHEET_PARTS } from "../../basics/ruleset/index.js";
import { WHO_PARTS } from "../../social/talk/index.js";
import { addAutomatic } from "./automatic.js";
import { dikuSettings, isDiku, noDonateKey, soundproofKey, textTable } from "./components.js";
import { discardCoins, disposalVerbs, donate, junk } from "./disposal.js";
import { slashCommands } from "./editor.js";
import { expelMember, groupForms, groupVerbs, joinGroup } from "./groups.js";
import { habitForms, habitVerbs, levelInWho, questPointsInScore } from "./habits.js";
import { trueHelp } from "./help.js";
import { mortalsMapping } from "./import.js";
import { informationVerbs, offerForm } from "./information.js";
import { waitingOutLag } from "./lag.js";
import { lookingVerbs } from "./looking.js";
import { commandOrder } from "./order.js";
import { samplingVerbs, sip, taste } from "./sampling.js";
import { addSpeech } from "./speech.js";
import { addStatus, hasDisplay, promptForms } from "./status.js";
import { addThings, removeNotice } from "./things.js";
import { toggleVerbs } from "./toggle-verbs.js";

const USED =
  "admin circle magic weather combat effects equipment money ruleset vitals channels editor explain exploration following food groups light mail notices prompts quests shops talk triggers".split(
    " ",
  );

/** The commands that the players of a Diku MUD have in their fingers. */
export const mortalsFeature = defineModule({
  name: "mortals",
  requires: USED,
  worksWithout: USED,
  components: [dikuSettings.component, textTable.component, soundproofKey, noDonateKey],
  actions: [taste, sip, junk, donate, discardCoins, joinGroup, expelMember],
  verbs: [
    ...toggleVerbs,
    ...disposalVerbs,
    ...groupVerbs,
    ...lookingVerbs,
    ...habitVerbs,
    ...samplingVerbs,
    ...informationVerbs,
    offerForm,
  ],
  setup(api) {
    api.add(DIALECTS, {
      name: "diku",
      isNeeded: isDiku,
      abbreviations: commandOrder,
      verbs: (world) => [
        removeNotice,
        ...groupForms,
        ...habitForms,
        ...(hasDisplay(world) ? promptForms : []),
      ],
      synonyms: [
        { forms: ["no"], means: "walk north" },
        { forms: ["ask ..."], means: "whisper ..." },
        { forms: ["history"], means: "channels" },
      ],
    });
    // A script's command trigger must not see a line until its turn has come.
    api.add(INTERPRETERS, waitingOutLag, 2);
    api.add(IMPORT_MAPPINGS, mortalsMapping);
    api.add(HELP_EDITORS, trueHelp);
    api.add(EDITOR_DIALECTS, slashCommands);
    api.add(WHO_PARTS, levelInWho);
    api.add(SHEET_PARTS, questPointsInScore);
    addStatus(api);
    addSpeech(api);
    addThings(api);
    addAutomatic(api);
  },
});

export { dikuVerb, isDiku } from "./components.js";
export { discardCoins, donate, junk, sacrifice } from "./disposal.js";
export { expelMember, joinGroup } from "./groups.js";
export { zonesIn } from "./information.js";
export { shoutAbroad } from "./speech.js";
export { inscribe } from "./things.js";
export { hasToggle, setPreferences, setToggle, TOGGLES, type Toggle } from "./toggles.js";

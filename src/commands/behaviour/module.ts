import { oneEach, wantedGift } from "../../validation/behaviour.js";
import { WORKING_WORDS } from "../../world/conduct.js";
import { GUEST } from "../../world/fields.js";
import { DIALECTS } from "../command.js";
import { loggedOut } from "../events.js";
import { wordForUse } from "../everyday/use.js";
import { defineModule } from "../module.js";
import { perform } from "./actions.js";
import { addAsking } from "./ask.js";
import { catalogueOf } from "./catalogue.js";
import { addKeeping } from "./keeping.js";
import { progress } from "./progress.js";
import { addRules } from "./rules.js";
import { SCENE_TERMS } from "./scene.js";
import { cancelWaits, keepWaits } from "./waits.js";
import { wakeAreas } from "./waking.js";

/** What area files make rooms and things do. */
export const behaviourModule = defineModule({
  name: "behaviour",
  setup(api) {
    for (const term of SCENE_TERMS) api.term(term);
    api.verb(progress);
    addKeeping(api);
    addRules(api);
    addAsking(api);
    api.add(DIALECTS, {
      name: "rules",
      verbs: (world, isTaken) =>
        [...catalogueOf(world).taught]
          .filter((word) => WORKING_WORDS.includes(word) || !isTaken(word))
          .map((word) => wordForUse(word)),
    });
    // After the rules' guard, so that a builder's own wording comes first.
    api.guard(wantedGift);
    api.guard(oneEach);
    api.on(loggedOut, (_, { actor }) => {
      if (actor.get(GUEST)) cancelWaits(actor);
    });
    keepWaits(api, perform);
    wakeAreas(api);
  },
});

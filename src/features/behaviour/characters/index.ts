import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule } from "../../../sdk.js";
import { ROUTINES } from "../active-areas/index.js";
import { addAsking } from "./ask.js";
import { wantedGift } from "./checks.js";
import { accepts, topics, wander as wanderKey } from "./components.js";
import { characterMapping } from "./import.js";
import { wander, wandering } from "./wander.js";

/** Characters that answer questions, take gifts and wander. */
export const charactersFeature = defineModule({
  name: "characters",
  requires: ["active-areas", "rules"],
  components: [topics, wanderKey, accepts],
  actions: [wander],
  setup(api) {
    addAsking(api);
    api.guard(wantedGift);
    api.add(ROUTINES, wandering, 1);
    api.add(IMPORT_MAPPINGS, characterMapping);
  },
});

export { askAbout, show } from "./actions.js";
export { detain, wander } from "./wander.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

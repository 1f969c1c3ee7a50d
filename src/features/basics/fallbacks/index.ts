import { DIALECTS, defineModule, INTERPRETERS } from "../../../sdk.js";
import { absent } from "./absent.js";
import { bareName, barePage, guesses, sentences } from "./guesses.js";
import { SYNONYMS } from "./synonyms.js";

/** The commands that players bring from other games. */
export const fallbacksFeature = defineModule({
  name: "fallbacks",
  requires: ["posture"],
  worksWithout: ["posture"],
  setup(api) {
    api.add(DIALECTS, { name: "fallbacks", synonyms: SYNONYMS });
    api.add(INTERPRETERS, guesses, -2);
    api.add(INTERPRETERS, absent, -4);
    api.add(INTERPRETERS, bareName, -5);
    api.add(INTERPRETERS, sentences, -6);
    api.add(INTERPRETERS, barePage, -6);
  },
});

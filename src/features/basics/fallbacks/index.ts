import { defineModule, REPHRASERS } from "../../../sdk.js";
import { absent } from "./absent.js";
import { sentences } from "./sentences.js";
import { bareName, guesses, synonyms } from "./synonyms.js";

/** The commands that players bring from other games. */
export const fallbacksFeature = defineModule({
  name: "fallbacks",
  requires: ["posture"],
  setup(api) {
    api.add(REPHRASERS, sentences);
    api.add(REPHRASERS, synonyms, -1);
    api.add(REPHRASERS, guesses, -2);
    api.add(REPHRASERS, absent, -4);
    api.add(REPHRASERS, bareName, -5);
  },
});

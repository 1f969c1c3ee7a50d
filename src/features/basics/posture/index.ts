import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, SECTIONS } from "../../../sdk.js";
import { notSatOn } from "./checks.js";
import { sit, sitting, sitVerb, standVerb } from "./commands.js";
import { seat } from "./components.js";

/** Sitting and standing. */
export const postureFeature = defineModule({
  name: "posture",
  components: [seat],
  actions: [sit],
  verbs: [sitVerb, standVerb],
  setup(api) {
    api.guard(notSatOn);
    api.add(SECTIONS, sitting);
    api.add(IMPORT_MAPPINGS, {
      name: "posture",
      item: ({ type, values: [places] }) => ({
        seat: (type === "furniture" && Number(places) > 0 && Number(places) !== 65_535) || undefined,
      }),
    });
  },
});

export { canSitOn, SEATS } from "./checks.js";
export { sat, sit, stand, stood } from "./commands.js";
export { postureOf, setPosture } from "./state.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

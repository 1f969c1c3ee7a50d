import { defineModule, IMPORT_MAPPINGS, SECTIONS } from "../../sdk.js";
import { addDeed } from "../rules/index.js";
import { notSatOn } from "./checks.js";
import { sit, sitting, stand } from "./commands.js";
import { seat } from "./components.js";

/** Sitting and standing. */
export const postureFeature = defineModule({
  name: "posture",
  requires: ["rules"],
  setup(api) {
    api.component(seat);
    api.verb(sit, stand);
    api.guard(notSatOn);
    api.add(SECTIONS, sitting);
    api.add(IMPORT_MAPPINGS, {
      name: "posture",
      item: ({ type, values: [places] }) => ({
        seat: (type === "furniture" && Number(places) > 0 && Number(places) !== 65_535) || undefined,
      }),
    });
    addDeed(api, "sit");
  },
});

export { canSitOn, SEATS } from "./checks.js";
export { sat, stood } from "./commands.js";
export { postureOf, setPosture } from "./state.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

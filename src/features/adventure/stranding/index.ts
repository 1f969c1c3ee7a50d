import { defineModule } from "../../../sdk.js";
import { notLockingIn } from "./locks.js";
import { addVoyages } from "./voyages.js";

/** Keeps one player from leaving another with no way back. */
export const strandingFeature = defineModule({
  name: "stranding",
  requires: ["combat", "following", "vehicles"],
  worksWithout: ["combat", "following", "vehicles"],
  setup(api) {
    api.guard(notLockingIn);
    addVoyages(api);
  },
});

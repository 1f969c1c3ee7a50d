import { defineModule, INTERCEPTORS, SECTIONS, SIGHT_RULES, VERBS } from "../../../sdk.js";
import { RULE_CONDITIONS } from "../../behaviour/rules/index.js";
import { notOccupied, steering } from "./checks.js";
import { disembark, disembarkVerb, drive, enterVerb, onlyForRiders } from "./commands.js";
import { addCompany } from "./company.js";
import { aboard, enterable } from "./components.js";
import { riding } from "./riding.js";
import { shutIn, VEHICLE_SECTIONS } from "./sections.js";

/** Things that can be entered, and ridden in. */
export const vehiclesFeature = defineModule({
  name: "vehicles",
  requires: ["following", "rules"],
  worksWithout: ["following"],
  components: [enterable],
  actions: [disembark],
  setup(api) {
    // Before the verbs whose words they share, which have their turn when these do not apply.
    for (const verb of [enterVerb, disembarkVerb]) api.add(VERBS, verb, 1);
    api.verb(drive);
    api.guard(onlyForRiders);
    api.guard(notOccupied);
    api.guard(steering);
    // Before other interceptors, which would take the driver for a walker.
    api.add(INTERCEPTORS, riding, 10);
    addCompany(api);
    api.add(SIGHT_RULES, shutIn, 1);
    for (const section of VEHICLE_SECTIONS) api.add(SECTIONS, section);
    api.add(RULE_CONDITIONS, aboard);
  },
});

export { board, boarded, disembark, disembarked } from "./commands.js";
export { enterable } from "./components.js";

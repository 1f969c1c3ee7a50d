import { defineModule } from "../../sdk.js";
import { describe, set, unset } from "./change.js";
import { destroy } from "./destroy.js";
import { dig, link } from "./exits.js";
import { clone, create } from "./make.js";
import { reload } from "./reload.js";
import { stat } from "./stat.js";

/** Building from inside the game. The area files are reached through the `WORKSHOP` service. */
export const buildingFeature = defineModule({
  name: "building",
  setup(api) {
    api.verb(reload, dig, link, create, describe, set, unset, clone, destroy, stat);
  },
});

export { adminsDecide } from "./checks.js";
export { adopt, applyPlan, type EditPlan, orRefusal, prepareProposal, remarksOn } from "./rebuild.js";
export { describeChanges } from "./reload.js";

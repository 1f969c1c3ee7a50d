import { defineModule, INTERPRETERS } from "../../../sdk.js";
import { TEXT_SAVERS } from "../../basics/editor/index.js";
import { describe, set, unset } from "./change.js";
import { destroy } from "./destroy.js";
import { edit, keySaver, rule } from "./editing.js";
import { dig, diggingWithoutTheRole, link } from "./exits.js";
import { clone, create } from "./make.js";
import { query } from "./query.js";
import { reload } from "./reload.js";
import { stat } from "./stat.js";

/** Building from inside the game. The area files are reached through the `WORKSHOP` service. */
export const buildingFeature = defineModule({
  name: "building",
  requires: ["editor"],
  setup(api) {
    api.add(INTERPRETERS, diggingWithoutTheRole, 1);
    api.add(TEXT_SAVERS, keySaver);
    api.verb(reload, dig, link, create, describe, set, unset, clone, destroy, stat, edit, rule, query);
  },
});

export { isInPlay, listingAuthors } from "./as-built.js";
export { editsSetting, editsUnsetting, previewOf } from "./bulk.js";
export { adminsDecide } from "./checks.js";
export { withWorkbench } from "./editing.js";
export { NEW_KEYS } from "./naming.js";
export { errorsFor, problemFor } from "./problems.js";
export {
  adopt,
  applyPlan,
  areasEdited,
  BEFORE_EDITS,
  commitEdit,
  type EditPlan,
  orRefusal,
  prepareProposal,
  remarksOn,
} from "./rebuild.js";
export { describeChanges } from "./reload.js";
export { refusalOfAreas } from "./review.js";
export { refuseForTrust } from "./trust-refusals.js";

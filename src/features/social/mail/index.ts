import { defineModule } from "../../../sdk.js";
import { addMail } from "./commands.js";

/** Letters for players, who need not be connected. */
export const mailFeature = defineModule({
  name: "mail",
  requires: ["editor"],
  setup(api) {
    addMail(api);
  },
});

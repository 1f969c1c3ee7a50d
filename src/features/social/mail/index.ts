import { defineModule } from "../../../sdk.js";
import { addMail } from "./commands.js";
import { MAIL_LIMIT } from "./mailboxes.js";

/** Letters for players, who need not be connected. */
export const mailFeature = defineModule({
  name: "mail",
  requires: ["editor"],
  limits: [MAIL_LIMIT],
  setup(api) {
    addMail(api);
  },
});

export { sendMail } from "./commands.js";
export { lettersOf, setLetters } from "./mailboxes.js";

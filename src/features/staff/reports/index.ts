import { defineModule, loggedIn, PLAYER_DATA } from "../../../sdk.js";
import { TEXT_SAVERS } from "../../basics/editor/index.js";
import { remindOfReports, reportSaver, reportVerbs } from "./commands.js";
import { ownReports } from "./queue.js";

/** A queue for the bugs, typos and ideas that players report. */
export const reportsFeature = defineModule({
  name: "reports",
  requires: ["editor"],
  verbs: reportVerbs,
  setup(api) {
    api.add(TEXT_SAVERS, reportSaver);
    api.add(PLAYER_DATA, ownReports);
    api.on(loggedIn, remindOfReports);
  },
});

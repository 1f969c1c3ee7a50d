import { defineModule, TOPICS } from "../../../sdk.js";
import { bail } from "./bail.js";
import { budgetVerb } from "./budget.js";
import { authorsVerb, distrust, trust } from "./commands.js";
import { authors, trusted } from "./components.js";
import { rememberConfinedAreas } from "./guards.js";
import { locksThatGiveWay } from "./locks.js";

const HELP = `An author builds in ~, their own area, and in those whose authors an admin has added them to. "authors" lists these. Everywhere else an author is a player.
Begin with "dig ~/workroom". "goto ~/workroom" takes you back there, and "goto start" to where players start.
An area with authors is confined until an admin trusts it: its rules reach only its own things and the players who are in it, and its things do nothing outside it. Only a builder can lead an exit between it and another area.
"edits" lists what has been changed, and "revert" takes an edit back. "budget" shows how much your areas may hold and do.`;

/** Areas that strangers may build in, and that can do no harm to the rest. */
export const authorsFeature = defineModule({
  name: "authors",
  requires: ["building"],
  components: [authors, trusted],
  verbs: [authorsVerb, bail, budgetVerb, trust, distrust],
  setup(api) {
    api.guard(locksThatGiveWay);
    api.add(TOPICS, { name: "teams", role: "builder", forAuthors: true, text: HELP });
    rememberConfinedAreas(api);
  },
});

import { defineModule } from "../../../sdk.js";
import { groupVerbs } from "./commands.js";

/** Groups of followers, which share what they gain. */
export const groupsFeature = defineModule({
  name: "groups",
  requires: ["following"],
  setup(api) {
    api.verb(...groupVerbs);
  },
});

export { GROUP_USES, groupHere, groupLeaderOf, membersWith, setGroup } from "./state.js";

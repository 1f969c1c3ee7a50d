import { defineModule } from "../../../sdk.js";
import { formGroup, groupVerbs } from "./commands.js";

/** Groups of followers, which share what they gain. */
export const groupsFeature = defineModule({
  name: "groups",
  requires: ["following"],
  actions: [formGroup],
  verbs: groupVerbs,
});

export { formGroup, leaveGroup, tellGroup } from "./commands.js";
export { GROUP_USES, groupHere, groupLeaderOf, membersWith, setGroup } from "./state.js";

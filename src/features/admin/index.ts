import { defineModule, LOGIN_CHECKS } from "../../sdk.js";
import { ban, notBannedCheck, unban } from "./bans.js";
import { shutdownVerb } from "./shutdown.js";
import { announce, boot, invitation, invitations, uninvite } from "./verbs.js";

/** The verbs for running a world. */
export const adminFeature = defineModule({
  name: "admin",
  setup(api) {
    api.verb(announce, boot, ban, unban, invitation, invitations, uninvite, shutdownVerb(api));
    api.add(LOGIN_CHECKS, notBannedCheck);
  },
});
export { BANS } from "./bans.js";
export { badRoute, noRoute, notBanned } from "./checks.js";
export { FAREWELL, LONGEST_WARNING, shutdownWarning } from "./shutdown.js";
export { ADMIN, announced, expel } from "./verbs.js";

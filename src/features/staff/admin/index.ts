import { defineModule, LOGIN_CHECKS, PLAYER_DATA } from "../../../sdk.js";
import { account } from "./accounts.js";
import { ban, bannedNames, notBannedCheck, unban } from "./bans.js";
import { addSanctions } from "./sanctions.js";
import { shutdownVerb } from "./shutdown.js";
import { at, force, invisible, transferVerb, visible } from "./tools.js";
import { announce, boot, invitation, invitations, uninvite } from "./verbs.js";

/** The verbs for running a world. */
export const adminFeature = defineModule({
  name: "admin",
  setup(api) {
    api.verb(announce, boot, ban, unban, invitation, invitations, uninvite, shutdownVerb(api));
    api.verb(account, transferVerb, at, force, invisible, visible);
    addSanctions(api);
    api.add(PLAYER_DATA, bannedNames);
    api.add(LOGIN_CHECKS, notBannedCheck);
  },
});
export { BANS } from "./bans.js";
export { deletionNeedsForce, notBanned, stillConnected } from "./checks.js";
export { says as adminSays } from "./messages.js";
export { imposeSanction, isSilenced, liftSanctions } from "./sanctions.js";
export { LONGEST_WARNING, shutdownWarning } from "./shutdown.js";
export { ADMIN, announced, expel } from "./verbs.js";

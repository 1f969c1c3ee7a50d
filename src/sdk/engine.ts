// What features may use of sessions and accounts.

export { type Answer, defineRequest, REQUESTS, type RequestHandler } from "../commands/requests.js";
export { SCRIPT_LANGUAGES, type ScriptLanguage } from "../commands/workshop.js";
export type { EventRecord } from "../engine/client.js";
export { isLinkDown } from "../engine/link-down.js";
export {
  deleteAccount,
  exportPlayer,
  noSuchAccount,
  renameAccount,
} from "../engine/login/account-changes.js";
export { registered, updateAccount } from "../engine/login/accounts.js";
export { badInvitation, noAccount } from "../engine/login/checks.js";
export {
  describeInvitations,
  endInvitation,
  INVITATION_DAYS,
  issueInvitations,
} from "../engine/login/invitations.js";
export {
  LOGIN_CHECKS,
  LOGIN_HOOKS,
  LOGIN_METHODS,
  type LoginCheck,
  type LoginMethod,
} from "../engine/login/methods.js";
export { addLabels } from "../engine/page.js";
export { seededRandom } from "../engine/random.js";
export { familyOf } from "../engine/subscriber.js";
export { packageFile } from "../package-files.js";
export { UserError } from "../user-error.js";

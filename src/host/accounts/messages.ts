import { defineRefusals } from "../../validation/refusals.js";
import { defineMessages } from "../../world/messages.js";

export const says = defineMessages("accounts", {
  toConnect: "to log in",
  toCreate: "to make an account{isByInvitation?  with an invitation}",
  toVisit: "to look around",
  toBuild: "to build in this throw-away world",
  toRun: "to run it",
  code: "CODE",
  askCode: "Invitation code: ",
  askAgain: "Password again: ",
  askOld: "Old password: ",
  askNew: "New password: ",
  askNewAgain: "New password again: ",
  unchanged: "Your password is as it was.",
  changed: "Your password has been changed.",
  stillGuest: "You are still a guest.",
});

export const refuse = defineRefusals("accounts", {
  noCode:
    'You need an invitation code. Type "register PASSWORD CODE", or "register" alone to be asked for each.',
});

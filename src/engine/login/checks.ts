// The one wording of each refusal that concerns accounts. None quotes what was typed, which may be a password.

import type { Refusal } from "../../validation/check.js";
import { defineRefusals } from "../../validation/refusals.js";

const SHORTEST_PASSWORD = 6;
const LONGEST_PASSWORD = 1000;

const refuse = defineRefusals("login", {
  shortPassword: "A password needs at least {count} characters.",
  longPassword: "A password can have at most {count} characters.",
  notLoggedIn: "You are not logged in yet.\n{ways}",
  loggedIn: "You are already logged in.",
  noAccount: 'There is no account called "{name}".{suggestion}',
  wrongLogin: "That name or password is wrong.",
  wrongPassword: "The old password is wrong, so nothing was changed.",
  passwordsDiffer: "The two did not match, so nothing was changed.",
  guest: 'A guest has no password. To keep this character, type "register".',
  registered: "You already have an account, and all that you do is kept.",
  loginFailures: "Too many logins from your address have failed. Try again in a minute.",
  busy: "The server is checking too many passwords. Try again in a moment.",
  newAccounts: "Too many accounts have been made from your address. Try again in an hour.",
  registrationClosed: "Registration is closed: only this world's operator can make an account.",
  badInvitation: "That invitation code is wrong, has been used, or has expired.",
  damaged:
    "That character's saved record is damaged, and has been left as it is. Ask this world's operator to repair it.",
  guests: "There is no room for another guest just now. Make an account, or try again later.",
});

export function passwordFault(password: string): Refusal | undefined {
  const { length } = [...password.trim()];
  if (length < SHORTEST_PASSWORD) return refuse.shortPassword({ count: SHORTEST_PASSWORD });
  return length > LONGEST_PASSWORD ? refuse.longPassword({ count: LONGEST_PASSWORD }) : undefined;
}

export const {
  notLoggedIn,
  loggedIn: alreadyLoggedIn,
  noAccount,
  wrongLogin,
  wrongPassword,
  passwordsDiffer,
  guest: guestHasNoPassword,
  registered: alreadyRegistered,
  loginFailures: tooManyFailures,
  busy: serverBusy,
  newAccounts: tooManyAccounts,
  registrationClosed,
  badInvitation,
  damaged: damagedCharacter,
  guests: tooManyGuests,
} = refuse;

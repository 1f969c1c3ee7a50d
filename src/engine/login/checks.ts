// The one wording of each refusal that concerns accounts. None quotes what was typed, which may be a password.
import { type Refusal, refusal } from "../../validation/check.js";

const SHORTEST_PASSWORD = 6;
const LONGEST_PASSWORD = 1000;

export function passwordFault(password: string): Refusal | undefined {
  const { length } = [...password.trim()];
  if (length < SHORTEST_PASSWORD)
    return refusal("short-password", `A password needs at least ${SHORTEST_PASSWORD} characters.`);
  return length > LONGEST_PASSWORD
    ? refusal("long-password", `A password can have at most ${LONGEST_PASSWORD} characters.`)
    : undefined;
}

export const wrongLogin = (): Refusal => refusal("wrong-login", "That name or password is wrong.");
export const wrongPassword = (): Refusal =>
  refusal("wrong-password", "The old password is wrong, so nothing was changed.");
export const passwordsDiffer = (): Refusal =>
  refusal("passwords-differ", "The two did not match, so nothing was changed.");

export const guestHasNoPassword = (): Refusal =>
  refusal("guest", 'A guest has no password. To keep this character, type "register".');

export const alreadyRegistered = (): Refusal =>
  refusal("registered", "You already have an account, and all that you do is kept.");

export const tooManyFailures = (): Refusal =>
  refusal("login-failures", "Too many logins from your address have failed. Try again in a minute.");

export const serverBusy = (): Refusal =>
  refusal("busy", "The server is checking too many passwords. Try again in a moment.");

export const tooManyAccounts = (): Refusal =>
  refusal("new-accounts", "Too many accounts have been made from your address. Try again in an hour.");

export const registrationClosed = (): Refusal =>
  refusal("registration-closed", "Registration is closed: only this world's operator can make an account.");

export const badInvitation = (): Refusal =>
  refusal("bad-invitation", "That invitation code is wrong, has been used, or has expired.");

export const damagedCharacter = (): Refusal =>
  refusal(
    "damaged",
    "That character's saved record is damaged, and has been left as it is. Ask this world's operator to repair it.",
  );
export const tooManyGuests = (): Refusal =>
  refusal("guests", "There is no room for another guest just now. Make an account, or try again later.");

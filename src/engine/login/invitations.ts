import { fold } from "../../text/grammar.js";
import { savedTable } from "../../world/fields.js";
import type { World } from "../../world/world.js";
import { says } from "./messages.js";
import { randomCode } from "./passwords.js";

/** Codes that each let one account be made. */
const INVITATIONS = savedTable<{ readonly expires: number }>("invitations");

const DAY = 86_400_000;
export const INVITATION_DAYS = 14;

export const isInvited = (world: World, code: string, now: number): boolean =>
  now < (world.records.get(INVITATIONS, fold(code))?.expires ?? 0);

/** Returns whether the code was still good. */
export function endInvitation(world: World, code: string, now: number): boolean {
  const wasGood = isInvited(world, code, now);
  if (wasGood) world.records.set(INVITATIONS, fold(code), undefined);
  return wasGood;
}

/** Also forgets the codes that have expired. */
export function issueInvitations(world: World, now: number, count = 1, days = INVITATION_DAYS): string[] {
  for (const code of [...world.records.all(INVITATIONS).keys()])
    if (!isInvited(world, code, now)) world.records.set(INVITATIONS, code, undefined);
  const codes = Array.from({ length: count }, randomCode);
  for (const code of codes) world.records.set(INVITATIONS, code, { expires: now + days * DAY });
  return codes;
}

/** A line for each code that is still good, the first to expire first. */
export function describeInvitations(world: World, now: number): string {
  const lines = [...world.records.all(INVITATIONS)]
    .filter(([code]) => isInvited(world, code, now))
    .sort(([, a], [, b]) => a.expires - b.expires)
    .map(([code, { expires }]) => {
      const time = new Date(expires).toISOString().slice(0, 16).replace("T", " ");
      return says.invitation({ code, time });
    });
  return lines.join("\n") || says.noInvitation();
}

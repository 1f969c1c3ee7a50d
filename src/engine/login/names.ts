import { readOrdinal } from "../../ospec/steps.js";
import { termFor } from "../../ospec/terms.js";
import { fold } from "../../text/grammar.js";
import type { Refusal } from "../../validation/check.js";
import { nameFault } from "../../validation/player-names.js";
import { ACCOUNTS, isFormerName } from "../../world/accounts.js";
import { findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";
import { canonicalName, unusualNames } from "./spellings.js";

export const checkName = (world: World, name: string): Refusal | undefined =>
  nameFault(name, (word) => termFor(world, word) !== undefined || readOrdinal(word) !== undefined);

/** Whether an account has the name, or an account or a connected player has another spelling of it. */
export function isSpokenFor(world: World, name: string): boolean {
  const key = fold(name);
  const wanted = canonicalName(name);
  const accounts = world.records.all(ACCOUNTS);
  if (
    accounts.has(key) ||
    isFormerName(world, key) ||
    accounts.has(wanted) ||
    (wanted !== key && findPlayer(world, wanted))
  )
    return true;
  for (const [other, canonical] of unusualNames(world)) {
    if (canonical !== wanted || other === key) continue;
    const player = findPlayer(world, other);
    if (accounts.has(other) || (player && world.isOnline(player))) return true;
  }
  return false;
}

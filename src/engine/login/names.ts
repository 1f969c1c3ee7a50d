import { readOrdinal } from "../../ospec/steps.js";
import { termFor } from "../../ospec/terms.js";
import { fold } from "../../text/grammar.js";
import type { Refusal } from "../../validation/check.js";
import { nameFault } from "../../validation/player-names.js";
import { findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";
import { ACCOUNTS } from "./accounts.js";

export const checkName = (world: World, name: string): Refusal | undefined =>
  nameFault(name, (word) => termFor(world, word) !== undefined || readOrdinal(word) !== undefined);

/** Joins the spellings that lower case keeps apart: Straße and STRASSE, the two sigmas, wide letters. */
const outline = (name: string): string => fold(name.normalize("NFKC").toUpperCase());
const NOT_ASCII = /[^ -~]/;

/** Whether an account has the name, or an account or a connected player has another spelling of it. */
export function isSpokenFor(world: World, name: string): boolean {
  const [key, wanted, accounts] = [fold(name), outline(name), world.records.all(ACCOUNTS)];
  if (accounts.has(key) || accounts.has(wanted) || (wanted !== key && findPlayer(world, wanted))) return true;
  const isTwin = (other: string): boolean =>
    NOT_ASCII.test(other) && fold(other) !== key && outline(other) === wanted;
  for (const other of accounts.keys()) if (isTwin(other)) return true;
  return world.users().some((player) => isTwin(player.name));
}

import { fold } from "../../text/grammar.js";
import { type Role, savedTable } from "../../world/fields.js";
import type { World } from "../../world/world.js";
import { noteName } from "./spellings.js";

export interface Account {
  readonly role: Role;
  /** A hash. A character made by `play` has none until it is given one. */
  readonly password?: string;
}

/** By folded name. */
export const ACCOUNTS = savedTable<Account>("accounts");

export const ROLES: readonly Role[] = ["player", "builder", "admin"];

/** Stands in memory for an account whose record is not JSON. */
export const UNREADABLE_ACCOUNT = {};

export const isSound = (account: Account | null): boolean =>
  account !== null &&
  ROLES.includes(account.role) &&
  ["string", "undefined"].includes(typeof account.password);

export const findAccount = (world: World, name: string): Account | undefined =>
  world.records.get(ACCOUNTS, fold(name));

/** Makes the account if there is none, or none that is sound. */
export function updateAccount(world: World, name: string, change: Partial<Account>): void {
  const account = findAccount(world, name);
  noteName(world, name);
  world.records.set(ACCOUNTS, fold(name), {
    role: "player",
    ...(account && isSound(account) ? account : {}),
    ...change,
  });
}

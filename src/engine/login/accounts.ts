import { shown } from "../../actions/events.js";
import { fold } from "../../text/grammar.js";
import { ACCOUNTS, type Account, findAccount, ROLES } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import type { World } from "../../world/world.js";
import { says } from "./messages.js";
import { noteName } from "./spellings.js";

/** Stands in memory for an account whose record is not JSON. */
export const UNREADABLE_ACCOUNT = {};

const isSound = (account: Account | null): boolean =>
  account !== null &&
  ROLES.includes(account.role) &&
  ["string", "undefined"].includes(typeof account.password);

/** Whether there is a record, and it cannot be used. */
export const isDamagedAccount = (account: Account | undefined): boolean =>
  account !== undefined && !isSound(account);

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

/** A guest has become an account. A feature that keeps guests' state apart listens, and moves it. */
export const registered = shown<{ actor: Entity }>("register", ({ actor }) =>
  says.keptCharacter({ name: actor.name }),
);

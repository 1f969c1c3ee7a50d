import { fold } from "../text/grammar.js";
import type { Entity } from "./entity.js";
import { ROLE, type Role, savedTable, transientField } from "./fields.js";
import type { World } from "./world.js";

/** An author is a player, but for the areas that name them. So modules that ask for a `Role` see a player. */
export type AccountRole = Role | "author";

export interface Account {
  readonly role: AccountRole;
  /** A hash. A character made by `play` has none until it is given one. */
  readonly password?: string;
  /** Digests of the latest tickets, with which clients log in again. */
  readonly tickets?: readonly string[];
  /** Earlier names that area files still know it by, the first first. No one else can take them. */
  readonly was?: readonly string[];
}

/** By folded name. */
export const ACCOUNTS = savedTable<Account>("accounts");

/** Lowest first. */
export const ROLES: readonly AccountRole[] = ["player", "author", "builder", "admin"];

export const IS_AUTHOR = transientField<boolean>("isAuthor");

export const findAccount = (world: World, name: string): Account | undefined =>
  world.records.get(ACCOUNTS, fold(name));

/**
 * Returns the role of a connected player, or else that of their account. Unlike `hasRole`, it tells an author from a
 * player.
 */
export function roleOf(who: Entity): AccountRole {
  if (!who.isPlayer) return "player";
  if (!who.world.isOnline(who)) return findAccount(who.world, who.name)?.role ?? "player";
  return who.get(IS_AUTHOR) ? "author" : (who.get(ROLE) ?? "player");
}

/** For this connection. The account is not changed. */
export function setRole(who: Entity, role: AccountRole): void {
  who.world.set(who, ROLE, role === "author" ? "player" : role);
  who.world.set(who, IS_AUTHOR, role === "author" || undefined);
}

/** Names that area files know, each with what its account is now called, or "" if that was deleted. */
export const FORMER_NAMES = savedTable<string>("former-names");

/** The areas that are a name's home, or that list it as an author. */
export const areasNaming = ({ definitions }: World, name: string): string[] =>
  [...definitions.areas.values()]
    .filter(({ path, authors }) => path === `/home/${name}` || authors?.includes(name))
    .map(({ path }) => path);

/** Whoever took such a name would take over its areas. */
export function isFormerName(world: World, name: string): boolean {
  const heir = world.records.get(FORMER_NAMES, name);
  return heir !== undefined && (heir !== "" || areasNaming(world, name).length > 0);
}

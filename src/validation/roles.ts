import { capitalise } from "../text/markup.js";
import { ACCOUNTS, IS_AUTHOR, ROLES, roleOf } from "../world/accounts.js";
import { confinementOf, mayBuild } from "../world/authority.js";
import { areaOf } from "../world/blueprint.js";
import type { Entity } from "../world/entity.js";
import { ROLE, type Role } from "../world/fields.js";
import { defineMessages } from "../world/messages.js";
import type { World } from "../world/world.js";
import { defineCheck, type Refusal } from "./check.js";
import { defineRefusals } from "./refusals.js";
import { needsRole } from "./wording.js";

const says = defineMessages("roles", {
  askAnAdmin: "Ask an admin {admins? ({or admins})|or this world's operator}",
  askForRole: "{refusal} {ask} for that role.",
});

const refuse = defineRefusals("roles", {
  notAnAuthor: "You are not an author of {area}. {ask} to make you one.",
  outOfArea: "{The thing} {thing: is|are} beyond an author's reach. {ask} for help.",
  higherRole: "{thing} has a higher role than yours. {ask} to do that.",
  confined:
    "{isScript? A script here|{The owner}} can reach only the things of {area}, and the players in it. {ask} to trust that area.",
});

const MAX_ADMINS_NAMED = 3;

/**
 * Tells whether someone has this role or a higher one. An author counts as a player here, and `roleOf` tells the two
 * apart.
 */
export const hasRole = (who: Entity, role: Role = "player"): boolean =>
  role === "player" || ROLES.indexOf(who.get(ROLE) ?? "player") >= ROLES.indexOf(role);

/** What a verb, a help topic or a channel asks of those who use it. */
export interface Restricted {
  readonly role?: Role;
  /** Authors have it too, whatever its `role`. A verb must then ask `mayBuild` of all that it touches. */
  readonly forAuthors?: boolean;
}

export const mayUse = (who: Entity, { role, forAuthors }: Restricted): boolean =>
  hasRole(who, role) || (forAuthors === true && who.get(IS_AUTHOR) === true);

/** "Ask an admin (Ada)", or the operator if no account is an admin's. */
export function askAnAdmin(world: World): string {
  const accounts = world.records.all(ACCOUNTS);
  world.work.spend(accounts.size);
  const admins = [...accounts].flatMap(([name, account]) =>
    account?.role === "admin" ? capitalise(name) : [],
  );
  return says.askAnAdmin({ admins: admins.slice(0, MAX_ADMINS_NAMED) });
}

/** A world with no accounts is one person's, or a test's, and has no one to ask. */
export function lacksRole(who: Entity, role: Role): Refusal {
  const refused = needsRole(role);
  const hasTeam = who.get(IS_AUTHOR) || who.world.records.all(ACCOUNTS).size > 0;
  return hasTeam
    ? { ...refused, message: says.askForRole({ refusal: refused.message, ask: askAnAdmin(who.world) }) }
    : refused;
}

/** Returns the refusal for someone who may not build in an area or on an entity, or nothing if `mayBuild` allows it. */
export function refusalToBuild(who: Entity, subject: Entity | string): Refusal | undefined {
  if (mayBuild(who, subject)) return undefined;
  if (!who.get(IS_AUTHOR)) return lacksRole(who, "builder");
  const ask = askAnAdmin(who.world);
  if (typeof subject === "string") return refuse.notAnAuthor({ area: subject || "/", ask });
  const area = areaOf(subject.blueprint.path);
  if (!subject.isPlayer && !mayBuild(who, area)) return refusalToBuild(who, area);
  return refuse.outOfArea({ thing: subject, ask });
}

/** Checks that the actor may build on the thing, as `mayBuild` decides. */
export const buildable = defineCheck("buildable", ({ actor, thing }) => refusalToBuild(actor, thing));

/** Staff tools work on equals, and never on a higher role. */
export const notOfHigherRole = defineCheck("not-of-higher-role", ({ actor, thing }) =>
  ROLES.indexOf(roleOf(thing)) > ROLES.indexOf(roleOf(actor))
    ? refuse.higherRole({ thing, ask: askAnAdmin(actor.world) })
    : undefined,
);

/** `owner` is what acted, which may be a visitor whom the area's script has forced. */
export const outOfReach = (owner: Entity, area = owner.world.bounds ?? confinementOf(owner)): Refusal =>
  refuse.confined({ owner, isScript: owner.isPlayer, area, ask: askAnAdmin(owner.world) });

// The one wording of each refusal that concerns running a server.
import {
  capitalise,
  clean,
  defineCheck,
  type Entity,
  excerpt,
  notOfHigherRole,
  notSelf,
  type Refusal,
  type Requirement,
  refusal,
} from "../../../sdk.js";

export const banned = (reason: string): Refusal =>
  refusal("banned", `You are banned from this world${reason ? `: ${reason}` : "."}`);

export const notOnline = (name: string): Refusal =>
  refusal("not-online", `No one called ${excerpt(name)} is connected.`);

export const notBannable = (target: string): Refusal =>
  refusal("bad-ban", `"${excerpt(target)}" is not a name, an address or a range such as 192.0.2.0/24.`);

export const notBanned = (target: string): Refusal =>
  refusal("not-banned", `There is no ban on ${excerpt(target)}.`);

export const noShutdown = (): Refusal => refusal("no-shutdown", "No shutdown is coming.");

export const tooLongAWait = (most: number): Refusal =>
  refusal("long-wait", `A shutdown can be at most ${most} seconds away.`);

export const deletionNeedsForce = (name: string): Refusal =>
  refusal(
    "needs-force",
    `That would delete ${capitalise(excerpt(clean(name)))} for good, with all mail and scores. If you mean it, add --force.`,
  );

export const stillConnected = (player: Entity): Refusal =>
  refusal("connected", `${player.name} has connected again, so nothing was deleted. Ban the name first.`);

export const connected = defineCheck("online", ({ thing }) =>
  thing.isPlayer && !thing.world.isOnline(thing) ? notOnline(thing.name) : undefined,
);

/** What every staff tool asks of the player that it is used on. */
export const canManage: Requirement = [notSelf, notOfHigherRole];

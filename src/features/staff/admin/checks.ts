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
} from "../../../sdk.js";
import { refuse } from "./messages.js";

export const banned = (reason: string): Refusal => refuse.banned({ reason });

export const notOnline = (name: string): Refusal => refuse.notOnline({ name: excerpt(name) });

export const notBannable = (target: string): Refusal => refuse.badBan({ target: excerpt(target) });

export const notBanned = (target: string): Refusal => refuse.notBanned({ target: excerpt(target) });

export const noShutdown = (): Refusal => refuse.noShutdown();

export const tooLongAWait = (most: number): Refusal => refuse.longWait({ most });

export const deletionNeedsForce = (name: string): Refusal =>
  refuse.deletionNeedsForce({ name: capitalise(excerpt(clean(name))) });

export const stillConnected = (player: Entity): Refusal => refuse.connectedAgain({ player });

export const connected = defineCheck("online", ({ thing }) =>
  thing.isPlayer && !thing.world.isOnline(thing) ? notOnline(thing.name) : undefined,
);

/** What every staff tool asks of the player that it is used on. */
export const canManage: Requirement = [notSelf, notOfHigherRole];

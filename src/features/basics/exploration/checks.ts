import { excerpt, permitted, type Refusal, type Requirement, reachable, sighted } from "../../../sdk.js";
import { refuse } from "./messages.js";

/** Checks that the actor can see, and that no guard of `read` objects. */
export const canRead: Requirement = [sighted, permitted("read")];
export const canSearch: Requirement = [sighted, reachable, permitted("search")];
export const canUse: Requirement = [reachable, permitted("use")];

export const nothingToRepeat = (): Refusal => refuse.noCommand();

export const nothingToMend = (): Refusal => refuse.noSlip();

export const noWayIn = (name: string): Refusal => refuse.noWayIn({ name });

export const notInside = (name: string): Refusal => refuse.notInside({ name: excerpt(name) });

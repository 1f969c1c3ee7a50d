// A new name costs a guest nothing, so what staff impose on one holds for all the guests at that address.
import { type Entity, GUEST, roleOf } from "../../../sdk.js";

/** The staff of a throw-away world are guests too, but answer only for themselves. */
export const isPlainGuest = (who: Entity): boolean => who.get(GUEST) === true && roleOf(who) === "player";

// Speaking to other players: the checks, and the one wording of each refusal.
import {
  appearsOnline,
  defineCheck,
  excerpt,
  listening,
  notSelf,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
  transientField,
} from "../../../sdk.js";

export const LAST_TELLER = transientField<string>("lastTeller");

/** Invisible staff can be answered, but not found. */
const connected = defineCheck("connected", ({ actor, thing }) =>
  appearsOnline(actor, thing) || (thing.world.isOnline(thing) && actor.get(LAST_TELLER) === thing.name)
    ? undefined
    : refusal("away", `${thing.name} is not connected. Try "mail ${thing.name.toLowerCase()} ...".`, thing),
);

export const canTell: Requirement = [notSelf, connected, listening, permitted("tell")];

export const noOneToReplyTo = (): Refusal => refusal("no-reply", "No one has told you anything yet.");
export const notIgnoring = (name: string): Refusal =>
  refusal("not-ignoring", `You are not ignoring "${excerpt(name)}".`);

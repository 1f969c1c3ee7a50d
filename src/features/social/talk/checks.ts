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
  transientField,
} from "../../../sdk.js";
import { refuse } from "./messages.js";

export const LAST_TELLER = transientField<string>("lastTeller");

/** Invisible staff can be answered, but not found. */
const connected = defineCheck("connected", ({ actor, thing }) =>
  appearsOnline(actor, thing) || (thing.world.isOnline(thing) && actor.get(LAST_TELLER) === thing.name)
    ? undefined
    : refuse.away({ thing, name: thing.name.toLowerCase() }),
);

export const canTell: Requirement = [notSelf, connected, listening, permitted("tell")];

export const noOneToReplyTo = (): Refusal => refuse.noReply();
export const notIgnoring = (name: string): Refusal => refuse.notIgnoring({ name: excerpt(name) });

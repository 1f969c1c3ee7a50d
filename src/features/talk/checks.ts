// Speaking to other players: the checks, and the one wording of each refusal.
import {
  defineCheck,
  excerpt,
  listening,
  notSelf,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
} from "../../sdk.js";

const connected = defineCheck("connected", ({ thing }) =>
  thing.world.isOnline(thing)
    ? undefined
    : refusal("away", `${thing.name} is not connected. Try "mail ${thing.name.toLowerCase()} ...".`, thing),
);

export const canTell: Requirement = [notSelf, connected, listening, permitted("tell")];

export const noOneToReplyTo = (): Refusal => refusal("no-reply", "No one has told you anything yet.");
export const notIgnoring = (name: string): Refusal =>
  refusal("not-ignoring", `You are not ignoring "${excerpt(name)}".`);

import {
  excerpt,
  permitted,
  type Refusal,
  type Requirement,
  reachable,
  refusal,
  sighted,
} from "../../../sdk.js";

/** Checks that the actor can see, and that no guard of `read` objects. */
export const canRead: Requirement = [sighted, permitted("read")];
export const canSearch: Requirement = [sighted, reachable, permitted("search")];
export const canUse: Requirement = [reachable, permitted("use")];

export const nothingToRepeat = (): Refusal => refusal("no-command", "There is no command to repeat yet.");

export const nothingToMend = (): Refusal =>
  refusal(
    "no-slip",
    'When a word is not understood, "oops" and the right word mends it. There is none to mend now.',
  );

export const noWayIn = (name: string): Refusal =>
  refusal("no-way-in", `You can't go into ${name}. Try "exits".`);

export const notInside = (name: string): Refusal =>
  refusal("not-inside", `You are in no "${excerpt(name)}". Try "go out".`);

import { defineCheck, living, notSelf, permitted, type Requirement, reachable } from "../../../sdk.js";
import { refuse } from "./messages.js";
import { leaderOf } from "./state.js";

export const canFollow: Requirement = [notSelf, living, reachable, permitted("follow")];

export const following = defineCheck("following", ({ actor }) =>
  leaderOf(actor) ? undefined : refuse.notFollowing(),
);

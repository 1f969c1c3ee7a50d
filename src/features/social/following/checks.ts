import {
  defineCheck,
  living,
  notSelf,
  permitted,
  type Requirement,
  reachable,
  refusal,
} from "../../../sdk.js";
import { leaderOf } from "./state.js";

export const canFollow: Requirement = [notSelf, living, reachable, permitted("follow")];

export const following = defineCheck("following", ({ actor }) =>
  leaderOf(actor) ? undefined : refusal("not-following", "You are not following anyone."),
);

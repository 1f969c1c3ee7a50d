import { isOpaque } from "../world/sight.js";
import { defineCheck, permitted, type Requirement } from "./check.js";
import { closed } from "./wording.js";

/** Expansion has already kept from a player what they cannot see, so little is left to check. */
export const canLookAt: Requirement = permitted("look");

export const canLookInto: Requirement = defineCheck("see-inside", ({ thing, details }) =>
  !details?.length && thing.blueprint.container && isOpaque(thing) ? closed(thing) : undefined,
);

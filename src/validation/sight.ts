import type { Entity } from "../world/entity.js";
import { blindnessOf, eyesOf, isOpaque } from "../world/sight.js";
import { defineCheck, permitted, type Refusal, type Requirement, refusal } from "./check.js";
import { closed } from "./wording.js";

/** Why the actor cannot see their room, if they cannot. */
export function cannotSee(actor: Entity): Refusal | undefined {
  const reason = blindnessOf(eyesOf(actor));
  return reason === undefined ? undefined : refusal("cannot-see", reason);
}

/** What is carried can be felt, but the room and its exits must be seen. */
export const sighted = defineCheck("sighted", ({ actor, thing, exit }) =>
  thing.isRoom || exit ? cannotSee(actor) : undefined,
);

/**
 * Checks that the actor can see at all, and that no guard objects. An ospec never names what a player cannot see, so
 * that needs no check here.
 */
export const canLookAt: Requirement = [sighted, permitted("look")];

/** Checks that the thing is not a closed container that hides its contents. */
export const canLookInto: Requirement = defineCheck("see-inside", ({ thing, details }) =>
  !details?.length && thing.blueprint.container && isOpaque(thing) ? closed(thing) : undefined,
);

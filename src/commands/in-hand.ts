import type { Turn } from "../actions/turn.js";
import type { Attempt } from "../validation/check.js";
import type { Entity } from "../world/entity.js";
import { take } from "./verbs/get.js";

export const preferCarried = ({ actor, thing }: Attempt): boolean => thing.isWithin(actor);

/** Picks a thing up on the way to using it, and says whether it is then in hand. */
export function takeInHand(turn: Turn, thing: Entity, quietly = false): boolean {
  if (thing.env !== turn.actor) turn.attempt(() => turn.perform(take, { thing, quietly }));
  return thing.env === turn.actor;
}

import type { Attempt } from "../validation/check.js";
import type { Entity } from "../world/entity.js";
import { proceeds } from "./interceptors.js";
import type { Turn } from "./turn.js";
import { took } from "./verbs/get.js";

export const preferCarried = ({ actor, thing }: Attempt): boolean => thing.isWithin(actor);

/** Picks a thing up on the way to using it. The verb's checks must include those of `get`. */
export function takeInHand(turn: Turn, thing: Entity, quietly: boolean): void {
  if (thing.env === turn.actor || !proceeds(turn, { act: "take", thing, other: turn.actor })) return;
  turn.world.move(thing, turn.actor);
  turn.emit(took, { actor: turn.actor, things: [thing], quietly });
}

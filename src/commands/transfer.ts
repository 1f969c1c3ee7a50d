import { type Refusal, type Requirement, validate } from "../validation/check.js";
import type { Entity } from "../world/entity.js";
import type { ActorEvent } from "./events.js";
import type { Outcome, Turn } from "./turn.js";

export interface Transfer extends ActorEvent {
  readonly things: readonly Entity[];
}

export interface Route {
  readonly to: Entity;
  readonly checks: Requirement;
  /** Tells of what did move. */
  announce(moved: readonly Entity[]): void;
}

/** Moves those things that it can. Each is checked again in its turn, since those before it take up room. */
export function transfer(turn: Turn, things: readonly Entity[], { to, checks, announce }: Route): Outcome {
  const moved: Entity[] = [];
  const refusals: Refusal[] = [];
  for (const thing of things) {
    const refusal = validate(checks, { actor: turn.actor, thing, other: to });
    if (refusal) refusals.push(refusal);
    else {
      turn.world.move(thing, to);
      moved.push(thing);
    }
  }
  if (!moved.length) return refusals;
  announce(moved);
  return turn.excuse(refusals);
}

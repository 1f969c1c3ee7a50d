import { type Refusal, type Requirement, validate } from "../validation/check.js";
import type { Entity } from "../world/entity.js";
import type { ActorEvent } from "./events.js";
import { proceeds } from "./interceptors.js";
import type { Outcome, Turn } from "./turn.js";

export interface Transfer extends ActorEvent {
  readonly things: readonly Entity[];
}

export interface Route {
  readonly to: Entity;
  /** What interceptors know it as. */
  readonly act?: string;
  readonly checks: Requirement;
  /** Tells of what did move. */
  announce(moved: readonly Entity[]): void;
}

/** Moves those things that it can. Each is checked again in its turn, since those before it take up room. */
export function transfer(
  turn: Turn,
  things: readonly Entity[],
  { to, act, checks, announce }: Route,
): Outcome {
  const moved: Entity[] = [];
  const refusals: Refusal[] = [];
  const room = turn.actor.env;
  let wasStopped = false;
  for (const thing of things) {
    // An interceptor may have done away with it, or with the actor, for the sake of an earlier one.
    if (thing.destroyed || to.destroyed || turn.actor.env !== room) continue;
    const refusal = validate(checks, { actor: turn.actor, thing, other: to });
    if (refusal) refusals.push(refusal);
    else if (act && !proceeds(turn, { act, thing, other: to })) wasStopped = true;
    else {
      turn.world.move(thing, to);
      moved.push(thing);
    }
  }
  if (!moved.length && !wasStopped) return refusals;
  if (moved.length) announce(moved);
  return turn.excuse(refusals);
}

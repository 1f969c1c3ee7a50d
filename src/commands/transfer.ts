import { defineAction } from "../actions/action.js";
import type { ActorEvent } from "../actions/events.js";
import type { Outcome, Turn } from "../actions/turn.js";
import type { Requirement } from "../validation/check.js";
import type { Entity } from "../world/entity.js";

/** This is the data of an event in which the actor has moved `things`. */
export interface Transfer extends ActorEvent {
  readonly things: readonly Entity[];
}

/** A route tells `transfer` where things go, which checks they must pass, and how to announce those that moved. */
export interface Route {
  readonly to: Entity;
  /** What guards and interceptors know it as. */
  readonly act?: string;
  readonly checks: Requirement;
  /** Tells of what did move. */
  announce(moved: readonly Entity[]): void;
}

/** Moves those things that pass the checks, for a verb that needs no action of its own. */
export function transfer(
  turn: Turn,
  things: readonly Entity[],
  { to, act = "transfer", checks, announce }: Route,
): Outcome {
  const moved: Entity[] = [];
  const moving = defineAction({
    name: act,
    roles: { thing: checks },
    involves: () => ({ other: to }),
    report: null,
    perform({ world }, { thing }) {
      world.move(thing, to);
      moved.push(thing);
    },
  });
  const outcome = turn.perform(moving, { thing: things });
  if (moved.length) announce(moved);
  return outcome;
}

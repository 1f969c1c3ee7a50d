import type { Attempt } from "../validation/check.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint, type OptionalHook } from "../world/registry.js";
import type { Turn } from "./turn.js";

/** What the turn's actor is in the middle of doing. `act` is the name of an action, or of a moment within one. */
export interface Interception extends Partial<Attempt> {
  readonly act: string;
  /** The actor is hiding it from bystanders. */
  readonly quietly?: boolean;
}

/**
 * The one way to stop an action by acting. It is called once the checks have passed, just before the effect. Unlike a
 * guard it may change the world, and what it did stands even if it stops the action, which it does by returning false.
 * It must say why itself.
 */
export interface Interceptor extends OptionalHook {
  readonly name: string;
  /** The names of the actions that it is for. By default it is for all. */
  readonly acts?: readonly string[];
  /** A quick test that only reads. An act that fails it is not offered. */
  concerns?(actor: Entity, interception: Interception): boolean;
  allows(turn: Turn, interception: Interception): boolean;
}

/**
 * Add an interceptor here to act just before an action is performed. It may change the world, and what it did stands
 * even if it stops the action.
 */
export const INTERCEPTORS = extensionPoint<Interceptor>("interceptors", ({ name }) => name);

const isFor = (interceptor: Interceptor, actor: Entity, interception: Interception): boolean =>
  interceptor.acts?.includes(interception.act) !== false &&
  interceptor.concerns?.(actor, interception) !== false;

/** Whether an interceptor that names this act would be offered it. It only reads. */
export const isAwaited = (actor: Entity, interception: Interception): boolean =>
  actor.world
    .registry(INTERCEPTORS)
    .all()
    .some((each) => each.acts && isFor(each, actor, interception));

/**
 * Asks the interceptors whether an act goes ahead. It does not if one stops it, or moves its thing. The command must
 * then end without a refusal, which would undo what the interceptor did.
 */
export function proceeds(turn: Turn, interception: Interception): boolean {
  const { thing, other } = interception;
  const holder = thing?.env;
  for (const interceptor of turn.world.registry(INTERCEPTORS).all())
    if (isFor(interceptor, turn.actor, interception) && !interceptor.allows(turn, interception)) return false;
  return !turn.actor.destroyed && thing?.env === holder && !other?.destroyed;
}

import type { Exit } from "../world/blueprint.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint, type OptionalHook } from "../world/registry.js";
import type { Turn } from "./turn.js";

/** What the turn's actor is in the middle of doing. docs/hooks.md lists the acts, and what each gives. */
export interface Interception {
  readonly act: string;
  readonly thing?: Entity;
  readonly other?: Entity;
  readonly exit?: Exit;
  readonly words?: string;
}

/**
 * Is called once a deed has passed its checks, just before it is done. Unlike a guard it may change the world, and
 * what it did stands even if it stops the deed, which it does by returning false. It must say why itself.
 */
export interface Interceptor extends OptionalHook {
  readonly name: string;
  allows(turn: Turn, deed: Interception): boolean;
}

export const INTERCEPTORS = extensionPoint<Interceptor>("interceptors", ({ name }) => name);

/**
 * Whether a deed goes ahead. It does not if an interceptor stops it, or moves its thing. The command
 * must then end without a refusal, which would undo what the interceptor did.
 */
export function proceeds(turn: Turn, deed: Interception): boolean {
  const { actor } = turn;
  const { thing, other } = deed;
  const holder = thing?.env;
  for (const interceptor of turn.world.registry(INTERCEPTORS).all())
    if (!interceptor.allows(turn, deed)) return false;
  return !actor.destroyed && thing?.env === holder && !other?.destroyed;
}

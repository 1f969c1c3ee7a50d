import type { Entity } from "../world/entity.js";
import { type ExtensionPoint, extensionPoint } from "../world/registry.js";
import { type Act, type AnyAction, type AnyValues, actOf, withFirstRole } from "./action.js";
import { unseen } from "./events.js";
import type { TurnContext } from "./turn.js";

export interface Listener {
  readonly name: string;
  react(ctx: TurnContext, data: unknown): void;
}

const LISTENER_POINTS = new Map<string, ExtensionPoint<Listener>>();

export function listenersOf(type: string): ExtensionPoint<Listener> {
  let point = LISTENER_POINTS.get(type);
  if (!point) {
    point = extensionPoint(`listeners:${type}`, (listener) => listener.name);
    LISTENER_POINTS.set(type, point);
  }
  return point;
}

/** Any action that is not private has been done, to one thing. Listen to this to hear all of them by name. */
export const performed = unseen<Act>("performed");
const HEARERS = listenersOf(performed.type);

/** The listener that passes an action's report on to those who listen to `performed`. */
export const relayOf = (action: AnyAction): Listener => ({
  name: performed.type,
  react(ctx, data) {
    const values = data as AnyValues & { actor: Entity; things?: readonly Entity[] };
    const acts = values.things?.map((thing) => actOf(action, withFirstRole(action, values, thing)));
    for (const listener of ctx.world.registry(HEARERS).all())
      for (const act of acts ?? [actOf(action, values)]) listener.react(ctx, act);
  },
});

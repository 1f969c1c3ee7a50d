import type { EventKind } from "../actions/events.js";
import { listenersOf } from "../actions/listeners.js";
import type { TurnContext } from "../actions/turn.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import type { ModuleApi } from "./module.js";

const ANSWERED = transientField<boolean>("answered", { safe: "visitors" });

/** A listener calls this when it has made something of a `search` or a `use`, so that the usual reply is left out. */
export const markAnswered = (actor: Entity): void => actor.world.set(actor, ANSWERED, true);

/** Emits an event whose outcome is for listeners to decide. */
export function offer<D extends { readonly actor: Entity }>(
  ctx: TurnContext,
  kind: EventKind<D>,
  data: D,
): void {
  ctx.world.set(data.actor, ANSWERED, undefined);
  ctx.emit(kind, data);
}

/** Gives the reply to an offered event that no other listener answered. */
export function whenUnanswered<D extends { readonly actor: Entity }>(
  api: ModuleApi,
  kind: EventKind<D>,
  reply: (ctx: TurnContext, data: D) => void,
): void {
  const react = (ctx: TurnContext, data: D): void => {
    if (!data.actor.get(ANSWERED)) reply(ctx, data);
  };
  api.add(listenersOf(kind.type), { name: "unanswered", react }, Number.MIN_SAFE_INTEGER);
}

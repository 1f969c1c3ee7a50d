import type { Entity } from "../world/entity.js";
import { NOTICES } from "../world/fields.js";
import type { TurnContext } from "./turn.js";

const MAX_NOTICES = 50;

/** Tells a player now, or else at their next login. */
export function notify(ctx: TurnContext, player: Entity, text: string): void {
  if (ctx.world.isOnline(player)) ctx.as(player).tell(text);
  else ctx.world.set(player, NOTICES, [...(player.get(NOTICES) ?? []), text].slice(-MAX_NOTICES));
}

import type { Entity } from "../world/entity.js";
import { PlayerRecipient } from "./player-recipient.js";
import { RECIPIENT } from "./recipient.js";

/** Whether a player is held in the world for a link that has broken, and so reads nothing for now. */
export function isLinkDown(player: Entity): boolean {
  const recipient = player.get(RECIPIENT);
  return recipient instanceof PlayerRecipient && recipient.session.client.isLinkDown === true;
}

import type { Entity, Markup } from "../../../sdk.js";
import { sitsIn, type TableSession } from "../boards.js";
import { says } from "../messages.js";

/** A word for a table that a player could type, where a message is the same for everyone. */
export const nameForTyping = (table: Entity): string => table.blueprint.ids[0] ?? "table";

/** What to type next, at a table whose game has not begun. */
export function gatheringHint({ board, match, rules }: TableSession, who: Entity): Markup {
  const name = nameForTyping(board);
  if (!sitsIn(match, who)) return says.joinHint({ name });
  const isEnough = match.seats.filter(Boolean).length >= (match.setup.seats ?? rules.game.seats.least);
  return isEnough ? says.startHint() : says.waitHint();
}

// A copy comes with fresh things, foes and shops, and anyone can be a new guest at will. So the guests at one address
// share an allowance of copies of each area, which reconnecting does not reset.

import {
  areaOf,
  type Entity,
  GUEST,
  quotaOf,
  savedTimer,
  startTimer,
  type TurnContext,
} from "../../../sdk.js";
import { OWN_COPIES, PER_PLAYER, roomsOf } from "./state.js";

const COUNTED_FOR = 3_600_000;

/** By address and area: how many guests have left a copy behind. The count ends an hour after the first of them left. */
export const ABANDONED = savedTimer<{ count: number }>("abandonedCopies");

const keyOf = (guest: Entity, area: string): string => `${quotaOf(guest)} ${area}`;

export function countAbandoned(ctx: TurnContext, guest: Entity): void {
  const { world, now } = ctx;
  for (const copy of guest.get(OWN_COPIES) ?? []) {
    const key = keyOf(guest, areaOf(roomsOf(world, copy)[0]?.path ?? ""));
    const { count = 0, due = now + COUNTED_FOR } = world.records.get(ABANDONED.table, key) ?? {};
    startTimer(ctx, ABANDONED, key, due - now, { count: count + 1 });
  }
}

export function hasSpentAllowance(who: Entity, area: string): boolean {
  const { world } = who;
  const abandoned = who.get(GUEST) ? world.records.get(ABANDONED.table, keyOf(who, area)) : undefined;
  return abandoned !== undefined && abandoned.count >= PER_PLAYER.of(world);
}

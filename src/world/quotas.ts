import { createHash } from "node:crypto";
import type { Entity } from "./entity.js";
import { GUEST, transientField } from "./fields.js";

/** Whom a limit is counted against. It is JSON, so that it can be saved beside what it paid for. */
export type Quota = number | string;

const GUEST_QUOTA = transientField<string>("guestQuota");

/**
 * Returns the key under which a player's use of something limited is counted. Each account has its own. Guests at one
 * address share one, so that reconnecting under a new name does not reset it.
 */
export const quotaOf = (who: Entity): Quota => (who.get(GUEST) ? (who.get(GUEST_QUOTA) ?? "guest") : who.id);

/** Only a short hash of the address is kept, as a quota may end up in the saved world. */
export const addressQuota = (address: string): string =>
  createHash("sha256").update(address).digest("base64url").slice(0, 4);

export function noteGuestAddress(guest: Entity, address: string): void {
  guest.world.set(guest, GUEST_QUOTA, addressQuota(address));
}

// A ticket lets a page log in again after a restart without keeping the password. It is the password, encrypted
// under a key that is derived from the account's stored hash. So the server stores nothing more, a copy of the saved
// world is not enough to make one, and changing the password ends every ticket.

import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import type { TurnContext } from "../../actions/turn.js";
import type { LoginRequest } from "../../engine/client.js";
import { wrongLogin } from "../../engine/login/checks.js";
import { type LoginMethod, NAME_PART } from "../../engine/login/methods.js";
import { PlayerRecipient } from "../../engine/player-recipient.js";
import { RECIPIENT } from "../../engine/recipient.js";
import { findAccount } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import type { World } from "../../world/world.js";

const WAY = "connect-by-ticket";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function keyFor(world: World, name: string): Buffer | undefined {
  const hash = findAccount(world, name)?.password;
  return typeof hash === "string" ? createHash("sha256").update(`ticket ${hash}`).digest() : undefined;
}

export function ticketFor(world: World, name: string, password: string): LoginRequest | undefined {
  const key = keyFor(world, name);
  if (!key) return undefined;
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const sealed = Buffer.concat([nonce, cipher.update(password, "utf8"), cipher.final(), cipher.getAuthTag()]);
  return { way: WAY, values: [name, sealed.toString("base64url")] };
}

/** Gives the player's client a ticket for the password that this turn has set. */
export function renewTicket(ctx: TurnContext, player: Entity, password: string): void {
  const recipient = player.get(RECIPIENT);
  const client = recipient instanceof PlayerRecipient ? recipient.session.client : undefined;
  const ticket = client?.remember && ticketFor(ctx.world, player.name, password);
  if (ticket) ctx.afterCommit(() => client.remember?.(ticket));
}

function passwordIn(ticket: string, key: Buffer): string | undefined {
  const sealed = Buffer.from(ticket, "base64url");
  try {
    const cipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    cipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([
      cipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)),
      cipher.final(),
    ]).toString();
  } catch {
    return undefined;
  }
}

/** The password in a ticket is checked by `connect`, under the same limits as one that is typed. */
export const ticketLogin = (world: World, connect: LoginMethod): LoginMethod => ({
  word: WAY,
  summary: "",
  parts: [NAME_PART, { name: "TICKET", prompt: "Ticket: ", secret: true }],
  attempt([name = "", ticket = ""], client) {
    const key = keyFor(world, name);
    const password = key && passwordIn(ticket, key);
    return password === undefined ? wrongLogin() : connect.attempt([name, password], client);
  },
});

// A ticket lets a client log in again after a restart without keeping the password. It is a random token, of which
// the account keeps only a digest. So a copy of the saved world is not enough to make one, and no ticket tells anything
// about the password. The digest also covers the password's hash, so changing the password ends every ticket.

import { createHash, randomBytes } from "node:crypto";
import type { TurnContext } from "../../actions/turn.js";
import type { Client, LoginRequest } from "../../engine/client.js";
import type { Engine } from "../../engine/engine.js";
import { isDamagedAccount, updateAccount } from "../../engine/login/accounts.js";
import { damagedCharacter, wrongLogin } from "../../engine/login/checks.js";
import { type LoginMethod, NAME_PART } from "../../engine/login/methods.js";
import { PlayerRecipient } from "../../engine/player-recipient.js";
import { RECIPIENT } from "../../engine/recipient.js";
import type { Refusal } from "../../validation/check.js";
import { type Account, findAccount } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import { logFailedLogin } from "./failed-logins.js";

const WAY = "connect-by-ticket";
const TICKETS_KEPT = 10;

const digestOf = ({ password }: Account, token: string): string =>
  createHash("sha256").update(`${password} ${token}`).digest("base64url");

/** Gives nothing while the world is read-only, since logging in must still work then. */
export function issueTicket(ctx: TurnContext, name: string, client: Client | undefined): void {
  const { world } = ctx;
  const account = findAccount(world, name);
  if (!account || !client?.remember || world.journal.isReadOnly) return;
  const token = randomBytes(32).toString("base64url");
  const tickets = [...(account.tickets ?? []), digestOf(account, token)].slice(-TICKETS_KEPT);
  updateAccount(world, name, { tickets });
  ctx.afterCommit(() => client.remember?.({ way: WAY, values: [name, token] }));
}

/** Gives the player's client a ticket for the password that this turn has set. */
export function renewTicket(ctx: TurnContext, player: Entity): void {
  const recipient = player.get(RECIPIENT);
  issueTicket(ctx, player.name, recipient instanceof PlayerRecipient ? recipient.session.client : undefined);
}

/** A token cannot be guessed, so it needs neither a slow hash nor the delays of a wrong password. */
export const ticketLogin = (engine: Engine): LoginMethod => ({
  word: WAY,
  summary: "",
  parts: [NAME_PART, { name: "TICKET", prompt: "Ticket: ", secret: true }],
  attempt([name = "", token = ""], { address }) {
    const check = (): Refusal | undefined => {
      const account = findAccount(engine.world, name);
      if (isDamagedAccount(account)) return damagedCharacter();
      if (account?.tickets?.includes(digestOf(account, token))) return undefined;
      logFailedLogin(engine, name, address);
      return wrongLogin();
    };
    const again = (): LoginRequest => ({ way: WAY, values: [name, token] });
    return check() ?? { name, role: "player", guest: false, prepare: check, again };
  },
});

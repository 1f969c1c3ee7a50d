// What the operator can do from the command line. The same code runs in a live server and on a stopped one's file.

import type { Engine } from "../../engine/engine.js";
import {
  deleteAccount,
  exportPlayer,
  noSuchAccount,
  renameAccount,
} from "../../engine/login/account-changes.js";
import { isDamagedAccount, updateAccount } from "../../engine/login/accounts.js";
import { badInvitation } from "../../engine/login/checks.js";
import {
  describeInvitations,
  endInvitation,
  isInvited,
  issueInvitations,
} from "../../engine/login/invitations.js";
import { checkName, isSpokenFor } from "../../engine/login/names.js";
import {
  adminSays,
  BANS,
  expel,
  liftSanctions,
  notBanned,
  stillConnected,
} from "../../features/staff/admin/index.js";
import { logOperatorAction } from "../../features/staff/history/index.js";
import { DAMAGED } from "../../store/encoder.js";
import { fold, tally } from "../../text/grammar.js";
import { capitalise, clean } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import { UserError } from "../../user-error.js";
import { nameInUse } from "../../validation/player-names.js";
import { ACCOUNTS, type AccountRole, findAccount, setRole } from "../../world/accounts.js";
import { GUEST } from "../../world/fields.js";
import { findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";

export type Order =
  | { readonly type: "list" }
  /** Something that was done outside the world, for its history. */
  | { readonly type: "note"; readonly line: string }
  | { readonly type: "invite"; readonly count: number; readonly days: number }
  | { readonly type: "invitations" }
  | { readonly type: "uninvite"; readonly codes: readonly string[] }
  | { readonly type: "add"; readonly name: string; readonly role: AccountRole; readonly hash: string }
  | { readonly type: "role"; readonly name: string; readonly role: AccountRole }
  | { readonly type: "password"; readonly name: string; readonly hash: string }
  | { readonly type: "rename"; readonly name: string; readonly to: string }
  | { readonly type: "repair" | "unban" | "delete" | "export" | "pardon"; readonly name: string };

const shown = (name: string): string => capitalise(fold(clean(name)));
const aRole = (role: AccountRole): string => `${role.startsWith("a") ? "an" : "a"} ${role}`;

/** Accounts, and the characters made by `play`. */
function members(world: World): string[] {
  const characters = [...world.entities()].filter((entity) => entity.isPlayer && !entity.get(GUEST));
  return [
    ...new Set([...world.records.all(ACCOUNTS).keys(), ...characters.map(({ name }) => fold(name))]),
  ].sort();
}

function describe(world: World, name: string): string {
  const account = findAccount(world, name);
  const player = findPlayer(world, name);
  const notes = [
    !account?.password && "no password",
    (player?.get(DAMAGED) || isDamagedAccount(account)) && "damaged",
    world.records.get(BANS, name) && "banned",
    player && world.isOnline(player) && "connected",
  ];
  return [shown(name), account?.role ?? "player", notes.filter(Boolean).join(", ")].join("\t").trimEnd();
}

function repair(world: World, name: string): string {
  const account = findAccount(world, name);
  const player = findPlayer(world, name);
  const broken = (player ? [player, ...player.descendants()] : []).filter((entity) => entity.get(DAMAGED));
  for (const entity of broken) world.set(entity, DAMAGED, undefined);
  if (isDamagedAccount(account)) {
    updateAccount(world, name, {});
    return `${shown(name)} is repaired, but has lost the password and role. Set them again.`;
  }
  return broken.length
    ? `${shown(name)} is repaired. What could not be read is back to its default.`
    : `${shown(name)} is not damaged.`;
}

function uninvite(world: World, now: number, codes: readonly string[]): string {
  const bad = codes.find((code) => !isInvited(world, code, now));
  if (bad !== undefined) throw new UserError(`${clean(bad)}: ${badInvitation().message} None was withdrawn.`);
  const ended = codes.filter((code) => endInvitation(world, code, now));
  return `Withdrew ${tally(ended.length, "invitation")}.`;
}

/** The order as the history lists it, unless it only reads. Codes and hashes are left out. */
function spelt(order: Order): string | undefined {
  if (order.type === "list" || order.type === "invitations") return undefined;
  if (order.type === "note") return order.line;
  const details =
    "name" in order
      ? [fold(clean(order.name)), "role" in order ? order.role : "to" in order ? fold(order.to) : []]
      : [];
  return ["account", order.type, ...details].flat().join(" ");
}

/** Runs in the caller's transaction, and returns what to print. Throws a `UserError` to refuse. */
export function carryOut(world: World, now: number, order: Order): string {
  const reply = obey(world, now, order);
  const line = spelt(order);
  if (line) logOperatorAction(world, now, line);
  return reply;
}

function obey(world: World, now: number, order: Order): string {
  if (order.type === "note") return order.line;
  if (order.type === "list")
    return (
      members(world)
        .map((name) => describe(world, name))
        .join("\n") || "There are no accounts."
    );
  if (order.type === "invite") return issueInvitations(world, now, order.count, order.days).join("\n");
  if (order.type === "invitations") return describeInvitations(world, now);
  if (order.type === "uninvite") return uninvite(world, now, order.codes);
  const { name } = order;
  if (order.type === "unban") {
    if (!world.records.get(BANS, fold(name))) throw new UserError(notBanned(name).message);
    world.records.set(BANS, fold(name), undefined);
    return `The ban on ${fold(name)} is lifted.`;
  }
  if (order.type === "add") {
    const refusal =
      checkName(world, name) ??
      (findPlayer(world, name) || isSpokenFor(world, name) ? nameInUse() : undefined);
    if (refusal) throw new UserError(refusal.message);
    updateAccount(world, name, { role: order.role, password: order.hash });
    return `${shown(name)} now has an account, as ${aRole(order.role)}.`;
  }
  const known = members(world);
  if (!known.includes(fold(name))) {
    const near = closest(fold(name), known);
    throw new UserError(
      `There is no account called ${shown(name)}. ${near ? `Did you mean ${shown(near)}?` : '"ospec-mud account add" makes one.'}`,
    );
  }
  if (order.type === "export") return exportPlayer(world, name, true);
  if (order.type === "delete") return deleteAccount(world, name);
  if (order.type === "pardon") {
    const player = findPlayer(world, name);
    if (player) liftSanctions(player);
    return `${shown(name)} is neither frozen nor silenced.`;
  }
  if (order.type === "rename") {
    const refusal = renameAccount(world, name, order.to);
    if (refusal) throw new UserError(refusal.message);
    return `${shown(name)} is now called ${shown(order.to)}.`;
  }
  if (order.type === "password") {
    updateAccount(world, name, { password: order.hash });
    return `${shown(name)} has a new password.`;
  }
  if (order.type !== "role") return repair(world, name);
  updateAccount(world, name, { role: order.role });
  return `${shown(name)} is now ${aRole(order.role)}.`;
}

/** In a live server, an order also reaches a player who is connected. Resolves once it is saved. */
export async function carryOutLive(engine: Engine, order: Order): Promise<string> {
  const { world, log } = engine;
  const doomed =
    order.type === "delete" && !noSuchAccount(world, order.name) ? findPlayer(world, order.name) : undefined;
  if (doomed && world.isOnline(doomed)) {
    await engine.turn((ctx) => expel(ctx, doomed, adminSays.accountDeleted()));
    await engine.committer.drained();
  }
  const outcome = await engine.turn((ctx) => {
    if (doomed && world.isOnline(doomed)) return new UserError(stillConnected(doomed).message);
    let reply: string;
    try {
      reply = carryOut(world, ctx.now, order);
    } catch (error) {
      // A refusal comes before any change, and is no fault of the server's to be logged.
      if (error instanceof UserError) return error;
      throw error;
    }
    const player = "name" in order ? findPlayer(world, "to" in order ? order.to : order.name) : undefined;
    if (!player || !world.isOnline(player)) return reply;
    if (order.type === "password") expel(ctx, player, adminSays.passwordReset());
    if (order.type === "rename") ctx.as(player).tell(adminSays.renamed({ player }));
    if (order.type === "role") {
      setRole(player, order.role);
      ctx.as(player).tell(adminSays.granted(order));
    }
    return reply;
  });
  if (typeof outcome !== "string") throw outcome;
  // An invitation code stays out of the log, which players may be reading.
  const news = order.type === "invite" ? `Issued ${tally(order.count, "invitation")}.` : outcome;
  if (order.type !== "list" && order.type !== "invitations" && order.type !== "export")
    log.info("admin", `By the operator's order: ${news}`);
  return outcome;
}

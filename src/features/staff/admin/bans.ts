import { BlockList, isIP } from "node:net";
import {
  defineCommand,
  familyOf,
  findAccount,
  findPlayer,
  flag,
  fold,
  hasRole,
  indented,
  LOG,
  type LoginCheck,
  nameFault,
  optional,
  type PlayerData,
  type Quota,
  quotaOf,
  SESSIONS,
  savedTable,
  type TurnContext,
  text,
  type World,
  word,
  yourself,
} from "../../../sdk.js";
import { banned, notBannable, notBanned, notOnline } from "./checks.js";
import { isPlainGuest } from "./guests.js";
import { says } from "./messages.js";
import { ADMIN, expel } from "./verbs.js";

interface Ban {
  readonly reason: string;
  readonly by: string;
  readonly at: number;
  /** The quota of a banned guest. It keeps out every guest of that address, as a new name costs a guest nothing. */
  readonly guests?: Quota;
}

/** By folded name, address or range of addresses. */
export const BANS = savedTable<Ban>("bans");

function rangeOf(target: string): BlockList | undefined {
  const [, address = "", bits] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(target) ?? [];
  const width = isIP(address) === 4 ? 32 : 128;
  if (!isIP(address) || Number(bits ?? 0) > width) return undefined;
  const range = new BlockList();
  range.addSubnet(address, Number(bits ?? width), familyOf(address));
  return range;
}

/** A ban on an address spares admins, so that none can shut the others out with it. */
function banOn(
  ctx: TurnContext,
  name: string,
  address: string,
  isAdmin: boolean,
  isGuest: boolean,
): Ban | undefined {
  const bans = ctx.world.records.all(BANS);
  const own = bans.get(fold(name));
  if (own || isAdmin || !bans.size) return own;
  const quota = isGuest && ctx.use(SESSIONS).guestQuotaAt(address);
  for (const [target, ban] of bans)
    if (ban.guests === quota || (isIP(address) && rangeOf(target)?.check(address, familyOf(address))))
      return ban;
  return undefined;
}

export const notBannedCheck: LoginCheck = {
  name: "not-banned",
  test(ctx, { name, role, guest }, { address }) {
    const isAdmin = role === "admin" || findAccount(ctx.world, name)?.role === "admin";
    const ban = banOn(ctx, name, address, isAdmin, guest && role === "player");
    return ban && banned(ban.reason);
  },
};

function describeBans(world: World): string {
  const lines = [...world.records.all(BANS)].map(([target, { by, at, reason, guests }]) =>
    says.banLine({
      target,
      by,
      date: new Date(at).toISOString().slice(0, 10),
      reason,
      isForGuests: Boolean(guests),
    }),
  );
  return lines.length ? indented(says.bans(), lines) : says.noBans();
}

export const ban = defineCommand({
  verb: "ban",
  aliases: ["bans"],
  summary: "Keep a name, an address or a range of addresses out. Alone, list the bans.",
  help: 'Try "ban bob spamming", "ban --address bob" or "ban 192.0.2.0/24".',
  ...ADMIN,
  options: [flag("address", "ban the address that the player is connected from, too")],
  args: { target: optional(word()), reason: optional(text()) },
  perform(turn, { target, reason = "", address }) {
    const { world, actor, now } = turn;
    if (target === undefined) return turn.tell(describeBans(world));
    if (!rangeOf(target) && nameFault(target, () => false)) return notBannable(target);
    const player = findPlayer(world, target);
    const sessions = turn.use(SESSIONS);
    if (player === actor) return yourself(actor);
    const from = address ? player && sessions.addressOf(player) : undefined;
    if (address && !from) return notOnline(target);
    const targets = [fold(target), ...(from && isIP(from) ? [from] : [])];
    const guests = !from && player && isPlainGuest(player) ? quotaOf(player) : undefined;
    for (const each of targets)
      world.records.set(BANS, each, {
        reason,
        by: actor.name,
        at: now,
        guests,
      });
    for (const user of world.users()) {
      const found = banOn(
        turn,
        user.name,
        sessions.addressOf(user) ?? "",
        hasRole(user, "admin"),
        isPlainGuest(user),
      );
      if (found) expel(turn, user, banned(found.reason).message);
    }
    turn.afterCommit(() =>
      turn.use(LOG).warn("admin", `${actor.name} banned ${targets.join(" and ")}.`, { reason }),
    );
    return turn.tell(says.ban({ targets, isForGuests: Boolean(guests) }));
  },
});

export const unban = defineCommand({
  verb: "unban",
  summary: "Lift a ban.",
  ...ADMIN,
  args: { target: word() },
  perform(turn, { target }) {
    const key = fold(target);
    if (!turn.world.records.get(BANS, key)) return notBanned(target);
    turn.world.records.set(BANS, key, undefined);
    turn.afterCommit(() => turn.use(LOG).info("admin", `${turn.actor.name} lifted the ban on ${key}.`));
    return turn.tell(says.unban({ target: key }));
  },
});

/** A new name is no way out of a ban. A deleted account's name stays banned. */
export const bannedNames: PlayerData = {
  name: "ban",
  rename({ world, name }, from) {
    const found = world.records.get(BANS, fold(from.name));
    world.records.set(BANS, fold(from.name), undefined);
    if (found) world.records.set(BANS, fold(name), found);
  },
  export: ({ world, name }) => world.records.get(BANS, fold(name)),
};

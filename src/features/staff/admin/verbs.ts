import {
  badInvitation,
  defineCommand,
  defineEvent,
  describeInvitations,
  type Entity,
  endInvitation,
  findPlayer,
  fold,
  INVITATION_DAYS,
  issueInvitations,
  LOG,
  optional,
  SESSIONS,
  type TurnContext,
  text,
  type World,
  word,
  yourself,
} from "../../../sdk.js";
import { notOnline } from "./checks.js";
import { says } from "./messages.js";

export const ADMIN = { group: "Running the world", role: "admin" } as const;

export const STAFF = { group: "Staff", role: "builder", yields: true } as const;

export const userNames = (actor: Entity): string[] => actor.world.users().map(({ name }) => fold(name));

/** For everyone who is connected. No setting silences it. */
export const announced = defineEvent<{ world: World; words: string }>({
  type: "announcement",
  shared: true,
  audience: ({ world }) => world.users(),
  render: ({ words }) => says.announcement({ words }),
});

/** Says why, and hangs up once the turn stands. */
export function expel(ctx: TurnContext, player: Entity, why: string): void {
  ctx.as(player).tell(why);
  ctx.afterCommit(() => ctx.use(SESSIONS).end(player, "removed"));
}

export const announce = defineCommand({
  verb: "announce",
  summary: "Tell everyone who is connected.",
  ...ADMIN,
  args: { words: text() },
  perform(turn, { words }) {
    turn.emit(announced, { world: turn.world, words });
    turn.afterCommit(() => turn.use(LOG).info("admin", `${turn.actor.name} announced: ${words}`));
  },
});

export const boot = defineCommand({
  verb: "boot",
  summary: "Disconnect a player, who may come back.",
  ...ADMIN,
  args: { name: word(), reason: optional(text()) },
  perform(turn, { name, reason }) {
    const { world, actor } = turn;
    const player = findPlayer(world, name);
    if (!player || !world.isOnline(player)) return notOnline(name);
    if (player === actor) return yourself(actor);
    expel(turn, player, says.booted({ actor, reason }));
    turn.afterCommit(() => turn.use(LOG).warn("admin", `${actor.name} booted ${player.name}.`, { reason }));
    return turn.tell(says.boot({ player }));
  },
});

export const invitation = defineCommand({
  verb: "invitation",
  summary: "Issue a code that lets one account be made, where registration is by invitation.",
  ...ADMIN,
  perform(turn) {
    const [code] = issueInvitations(turn.world, turn.now);
    turn.tell(says.invitation({ days: INVITATION_DAYS, code }));
    turn.afterCommit(() => turn.use(LOG).info("admin", `${turn.actor.name} issued an invitation.`));
  },
});

export const invitations = defineCommand({
  verb: "invitations",
  summary: "List the invitation codes that are still good.",
  ...ADMIN,
  unlogged: true,
  perform: (turn) => turn.tell(describeInvitations(turn.world, turn.now)),
});

export const uninvite = defineCommand({
  verb: "uninvite",
  summary: "Withdraw an invitation code.",
  ...ADMIN,
  args: { code: word() },
  perform(turn, { code }) {
    if (!endInvitation(turn.world, code, turn.now)) return badInvitation();
    turn.afterCommit(() => turn.use(LOG).info("admin", `${turn.actor.name} withdrew an invitation.`));
    return turn.tell(says.uninvite());
  },
});

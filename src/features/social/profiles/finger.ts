import {
  ago,
  appearsOnline,
  defineCommand,
  type Entity,
  fold,
  GUEST,
  ignores,
  indented,
  isInvisible,
  isRefusal,
  optional,
  playerNamed,
  roleOf,
  SESSIONS,
  spellDuration,
  statedPronouns,
  styled,
  type Turn,
  type TurnContext,
  usersSeenBy,
  word,
} from "../../../sdk.js";
import { awayLine } from "./commands.js";
import { friendsOf } from "./friends.js";
import { says } from "./messages.js";
import { spellPronouns } from "./pronouns.js";
import { AWAY, LAST_SEEN, shownDescription, shownTitle } from "./state.js";

function presenceOf(turn: Turn, player: Entity): string {
  const { actor, now } = turn;
  const seen = player.get(LAST_SEEN);
  if (!appearsOnline(actor, player))
    return seen === undefined ? says.notConnected() : says.lastSeen({ ago: ago(now - seen) });
  const minutes = Math.floor((now - (turn.use(SESSIONS).lastActive(player) ?? now)) / 60_000);
  return awayLine(player) ?? (minutes ? says.idle({ time: spellDuration(minutes * 60) }) : says.connected());
}

export const finger = defineCommand({
  verb: "finger",
  aliases: ["whois"],
  summary: "Learn about a player, who need not be connected.",
  group: "Company",
  yields: true,
  args: { name: optional(word("person")) },
  complete: (actor) => usersSeenBy(actor).map(({ name }) => fold(name)),
  perform(turn, { name = "me" }) {
    const { actor } = turn;
    const player = playerNamed(actor, name, []);
    if (isRefusal(player)) return player;
    const pronouns = statedPronouns(player);
    const facts = [
      says.role({
        player,
        role: player.get(GUEST) && roleOf(player) === "player" ? "guest" : roleOf(player),
      }),
      pronouns && spellPronouns(pronouns),
      friendsOf(actor).includes(player) && says.yourFriend(),
    ];
    const description = ignores(actor, player.name) ? undefined : shownDescription(player);
    const lines = [
      `${facts.filter(Boolean).join(", ")}.`,
      presenceOf(turn, player),
      ...(description?.split("\n") ?? []),
    ];
    return turn.tell(indented(styled("person", player.name) + (shownTitle(player) ?? ""), lines));
  },
});

/** Invisible staff were last seen when they last left in plain sight. */
export function noteLeaving({ world, now }: TurnContext, { actor }: { actor: Entity }): void {
  world.set(actor, AWAY, undefined);
  if (!actor.get(GUEST) && !isInvisible(actor))
    world.journal.ifWritable(() => world.set(actor, LAST_SEEN, now));
}

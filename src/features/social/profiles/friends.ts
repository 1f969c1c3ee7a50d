import {
  defineCheck,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  GUEST,
  ignores,
  indented,
  isInvisibleTo,
  isRefusal,
  listening,
  notSelf,
  optional,
  type PlayerData,
  playerNamed,
  type Requirement,
  savedField,
  styled,
  type Turn,
  type TurnContext,
  usersSeenBy,
  word,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";
import { AWAY } from "./state.js";

/** The ids of characters, which a new name does not change. */
const FRIENDS = savedField<readonly number[]>("friends");
const MAX_FRIENDS = 200;

export const friendsOf = (who: Entity): Entity[] =>
  (who.get(FRIENDS) ?? []).flatMap((id) => who.world.entity(id) ?? []);

const setFriends = (who: Entity, friends: readonly Entity[]): void =>
  who.world.set(who, FRIENDS, friends.length ? friends.map(({ id }) => id) : undefined);

const canBefriend: Requirement = [
  notSelf,
  listening,
  defineCheck("befriendable", ({ actor, thing }) => {
    const friends = friendsOf(actor);
    if (thing.get(GUEST)) return refuse.guestFriend({ thing });
    if (friends.includes(thing)) return refuse.alreadyFriend({ thing });
    return friends.length < MAX_FRIENDS ? undefined : refuse.friendLimit({ limit: MAX_FRIENDS });
  }),
];

/** Whoever ignores someone cannot be watched for by them. */
const isWatchable = (who: Entity, friend: Entity): boolean =>
  !isInvisibleTo(who, friend) && !ignores(friend, who.name);

function list(turn: Turn): void {
  const { actor, world } = turn;
  const lines = friendsOf(actor).map((friend) => {
    const isHere = world.isOnline(friend) && isWatchable(actor, friend);
    const state = !isHere ? "absent" : friend.get(AWAY) === undefined ? "connected" : "away";
    return says.friend({ friend, state });
  });
  turn.tell(lines.length ? indented(says.friends(), lines) : says.noFriends());
}

export const friend = defineCommand({
  verb: "friend",
  aliases: ["friends"],
  summary: "Be told when a player comes and goes. Alone, list your friends.",
  group: "Company",
  yields: true,
  args: { name: optional(word("person")), unwanted: optional(word()) },
  natural: ["friend add {name}", "friend remove {unwanted}"],
  unix: ["friend", "friend {name}"],
  complete: (actor) => usersSeenBy(actor).map(({ name }) => fold(name)),
  perform(turn, { name, unwanted }) {
    if (unwanted !== undefined) return unfriend.perform(turn, { name: unwanted });
    if (name === undefined) return list(turn);
    const { actor } = turn;
    const player = playerNamed(actor, name, canBefriend);
    if (isRefusal(player)) return player;
    setFriends(actor, [...friendsOf(actor), player]);
    return turn.tell(says.befriended({ player }));
  },
});

export const unfriend = defineCommand({
  verb: "unfriend",
  summary: "Take a player off your list of friends.",
  group: "Company",
  yields: true,
  args: { name: word("person") },
  complete: (actor) => friendsOf(actor).map(({ name }) => fold(name)),
  perform(turn, { name }) {
    const friends = friendsOf(turn.actor);
    const player = friends.find((each) => fold(each.name) === fold(name));
    if (!player) return refuse.notFriend({ name: excerpt(name) });
    setFriends(
      turn.actor,
      friends.filter((each) => each !== player),
    );
    return turn.tell(says.unfriended({ player }));
  },
});

/** Those in the same room see it for themselves. */
export function tellFriends(
  ctx: TurnContext,
  player: Entity,
  room: Entity,
  news: "connected" | "left",
): void {
  if (player.get(GUEST)) return;
  for (const user of ctx.world.users())
    if (user.get(FRIENDS)?.includes(player.id) && user.outermost !== room && isWatchable(user, player))
      ctx.as(user).tell(styled("hint", says.friendNews({ player, news })));
}

export const friendNames: PlayerData = {
  name: "friends",
  export: (player) => friendsOf(player).map(({ name }) => name),
};

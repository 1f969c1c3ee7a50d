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
  pronounsOf,
  type Requirement,
  refusal,
  savedField,
  styled,
  type Turn,
  type TurnContext,
  usersSeenBy,
  word,
} from "../../../sdk.js";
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
    if (thing.get(GUEST))
      return refusal(
        "guest",
        `${thing.name} is a guest, and will be gone with ${pronounsOf(thing)[2]} link.`,
        thing,
      );
    if (friends.includes(thing))
      return refusal("already-friend", `${thing.name} is already your friend.`, thing);
    return friends.length < MAX_FRIENDS
      ? undefined
      : refusal("friend-limit", `You cannot list more than ${MAX_FRIENDS} friends.`);
  }),
];

/** Whoever ignores someone cannot be watched for by them. */
const isWatchable = (who: Entity, friend: Entity): boolean =>
  !isInvisibleTo(who, friend) && !ignores(friend, who.name);

function list(turn: Turn): void {
  const { actor, world } = turn;
  const lines = friendsOf(actor).map((friend) => {
    const isHere = world.isOnline(friend) && isWatchable(actor, friend);
    const state = !isHere ? "not connected" : friend.get(AWAY) === undefined ? "connected" : "away";
    return `${styled("person", friend.name)} (${state})`;
  });
  turn.tell(
    lines.length ? indented("Your friends:", lines) : 'You have listed no friends. Try "friend NAME".',
  );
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
    return turn.tell(
      `${player.name} is now your friend, and you will hear of ${pronounsOf(player)[2]} comings and goings.`,
    );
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
    if (!player) return refusal("not-friend", `"${excerpt(name)}" is not on your list of friends.`);
    setFriends(
      turn.actor,
      friends.filter((each) => each !== player),
    );
    return turn.tell(`${player.name} is no longer on your list of friends.`);
  },
});

/** Those in the same room see it for themselves. */
export function tellFriends(ctx: TurnContext, player: Entity, room: Entity, news: string): void {
  if (player.get(GUEST)) return;
  for (const user of ctx.world.users())
    if (user.get(FRIENDS)?.includes(player.id) && user.outermost !== room && isWatchable(user, player))
      ctx.as(user).tell(styled("hint", `Your friend ${player.name} has ${news}.`));
}

export const friendNames: PlayerData = {
  name: "friends",
  export: (player) => friendsOf(player).map(({ name }) => name),
};

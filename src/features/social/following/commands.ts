import {
  type ActorEvent,
  defineAction,
  defineCommand,
  type Entity,
  entered,
  findExit,
  type Journey,
  listening,
  loggedOut,
  type ModuleApi,
  narrated,
  one,
  type Turn,
  validate,
} from "../../../sdk.js";
import { takeStep } from "../../basics/exploration/index.js";
import { canFollow, following } from "./checks.js";
import { says } from "./messages.js";
import { followersOf, leaderOf, markLed, setLeader } from "./state.js";

export const followed = narrated<ActorEvent & { thing: Entity }>("follow", says.followed);
const unfollowed = narrated<ActorEvent>("unfollow", says.unfollowed);
const trailed = narrated<ActorEvent & { leader: Entity }>("trail", says.trailed);

/** Starts following `thing`. */
export const follow = defineAction({
  name: "follow",
  safe: true,
  roles: { thing: [canFollow, listening] },
  perform(turn, { actor, thing }) {
    setLeader(actor, thing);
    turn.emit(followed, { actor, target: thing, thing });
  },
  report: null,
});

/** Stops following. No area may refuse it, or a player could be led about for good. */
export const unfollow = defineAction({
  name: "unfollow",
  safe: true,
  check: (actor) => validate(following, { actor, thing: actor }),
  perform(turn, { actor }) {
    turn.emit(unfollowed, { actor, target: leaderOf(actor), quietly: true });
    setLeader(actor, undefined);
  },
  report: null,
  isPrivate: true,
});

const followVerb = defineCommand({
  verb: "follow",
  summary: "Walk wherever someone walks.",
  help: "You lose someone who leaves quietly, or who ignores you.",
  group: "Moving",
  local: true,
  args: { leader: one(follow.roles.thing) },
  perform: (turn, { leader }) => turn.perform(follow, { thing: leader }),
});

const unfollowVerb = defineCommand({
  verb: "unfollow",
  summary: "Stop following.",
  group: "Moving",
  local: true,
  natural: ["stop following", "follow me|myself|self|nobody"],
  action: unfollow,
});

function trail(turn: Turn, { actor: leader, from, exit }: Journey): void {
  const { actor } = turn;
  if (
    !exit ||
    actor.env !== from ||
    !findExit(actor, exit.name) ||
    validate(listening, { actor, thing: leader })
  )
    return;
  if (actor.isPlayer) markLed(actor, from);
  // A refusal undoes the attempt, so someone who is stopped does not read that they followed.
  turn.attempt(() => {
    turn.emit(trailed, { actor, leader, quietly: true });
    return takeStep(turn, exit.name);
  });
  if (!actor.isPlayer && actor.env === from) turn.as(leader).tell(says.leftBehind({ actor }));
}

export function addFollowing(api: ModuleApi): void {
  api.action(follow);
  api.verb(followVerb, unfollowVerb);
  api.on(
    entered,
    (ctx, journey) => {
      if (journey.quietly || journey.from === journey.to) return;
      // Each follows in a turn of their own, so that a crowd cannot spoil the leader's.
      for (const follower of followersOf(journey.actor))
        ctx.as(follower).next((turn) => trail(turn, journey));
    },
    1,
  );
  api.on(loggedOut, (_, { actor }) => {
    for (const each of [actor, ...followersOf(actor)]) setLeader(each, undefined);
  });
}

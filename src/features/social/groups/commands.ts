import {
  type ActorEvent,
  canAddress,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  fold,
  ignorable,
  narrated,
  optional,
  type Refusal,
  type Speech,
  some,
  type Turn,
  text,
  the,
  type World,
} from "../../../sdk.js";
import { leaderOf } from "../following/index.js";
import { refuse, says } from "./messages.js";
import { APPLIED_TO, GROUP_USES, groupLeaderOf, INVITED_BY, membersWith, setGroup } from "./state.js";

const joinedGroup = narrated<ActorEvent>("group", says.joined);
const leftGroup = narrated<ActorEvent>("ungroup", says.left);
const toldGroup = ignorable<Speech>({
  type: "group-tell",
  sense: "remote",
  audience: ({ actor }) => membersWith(actor),
  render: ({ actor, words }) => says.line({ actor, words }),
});

const notInGroup = (): Refusal => refuse.noGroup();

/** Whether `group` asks to join the other's group. Of two who follow each other, the first to ask is the leader. */
const isApplying = (actor: Entity, other: Entity): boolean =>
  other.isPlayer &&
  leaderOf(actor) === other &&
  (leaderOf(other) !== actor || actor.get(INVITED_BY) === other);

const mayJoin = defineCheck("may-join-group", ({ actor, thing }) => {
  if (isApplying(actor, thing))
    return groupLeaderOf(actor) === thing ? refuse.alreadyGrouped({ thing, isLeader: true }) : undefined;
  if (groupLeaderOf(actor) !== actor) return refuse.notGroupLeader();
  if (leaderOf(thing) !== actor) return refuse.notFollower({ thing });
  return groupLeaderOf(thing) === actor ? refuse.alreadyGrouped({ thing, isLeader: false }) : undefined;
});

/** A player joins once both have asked, since a group's spells move its members and its kills change their alignment. */
function propose(turn: Turn, other: Entity): void {
  const { actor, world } = turn;
  const [leader, member] = isApplying(actor, other) ? [other, actor] : [actor, other];
  world.set(member, actor === leader ? INVITED_BY : APPLIED_TO, leader);
  if (!member.isPlayer || (member.get(INVITED_BY) === leader && member.get(APPLIED_TO) === leader)) {
    setGroup(member, leader);
    turn.emit(joinedGroup, { actor: leader, target: member });
    return;
  }
  const isInvitation = actor === leader;
  turn.tell(says.proposed({ other, isInvitation }));
  turn.as(other).tell(says.proposal({ actor, isInvitation, name: fold(actor.name) }));
}

/** Invites `target` into the actor's group, or asks to join theirs. It is reported only once someone has joined. */
export const formGroup = defineAction({
  name: "group",
  roles: { target: [canAddress, mayJoin] },
  perform: (turn, { target }) => propose(turn, target),
  report: null,
});

const groupRefusal = (actor: Entity): Refusal | undefined =>
  membersWith(actor).length > 1 ? undefined : notInGroup();

/** Leaves the actor's group, or breaks up the one that they lead. No area may keep a player in one. */
export const leaveGroup = defineAction({
  name: "ungroup",
  check: groupRefusal,
  perform(turn) {
    const [leader, ...members] = membersWith(turn.actor);
    for (const actor of leader === turn.actor ? members : [turn.actor]) {
      setGroup(actor, undefined);
      turn.emit(leftGroup, { actor, target: leader });
    }
  },
  report: null,
  isPrivate: true,
});

/** Says `words` to the actor's group, wherever its members are. */
export const tellGroup = defineAction<{ words: string }>({
  name: "group-tell",
  check: groupRefusal,
  report: toldGroup,
  isPrivate: true,
});

const GROUPS = {
  group: "Company",
  isOffered: (world: World) =>
    world
      .registry(GROUP_USES)
      .all()
      .some((use) => use.isOn(world)),
};

export const groupVerbs = [
  defineCommand({
    verb: "group",
    summary: "Take those who follow you into a group, which shares rewards. Alone, list it.",
    help: 'A player joins once both have typed it: the leader "group bo", and the follower "group ada".',
    ...GROUPS,
    args: { followers: optional(some(formGroup.roles.target, { all: "here" })) },
    perform(turn, { followers }) {
      const { actor } = turn;
      if (followers) return turn.perform(formGroup, { target: followers });
      const names = membersWith(actor).map(the);
      return names.length > 1
        ? turn.tell(says.members({ leader: names[0], members: names.slice(1) }))
        : notInGroup();
    },
  }),
  defineCommand({
    verb: "ungroup",
    summary: "Leave your group, or break up the one that you lead.",
    ...GROUPS,
    natural: ["leave group"],
    action: leaveGroup,
  }),
  defineCommand({
    verb: "gtell",
    aliases: ["gsay"],
    summary: "Speak to your group, wherever they are.",
    ...GROUPS,
    args: { words: text() },
    action: tellGroup,
  }),
];

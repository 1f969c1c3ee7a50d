// `group new`, `group join` and the rest, on top of the engine's groups, whose members follow their leader.

import {
  type ActorEvent,
  type Command,
  canAddress,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  type EventKind,
  fold,
  indented,
  narrated,
  type Outcome,
  one,
  optional,
  some,
  type Turn,
  transientField,
  usersSeenBy,
  word,
  wrongForm,
} from "../../../sdk.js";
import { maximumOf, vitalOf } from "../../adventure/vitals/index.js";
import { follow, leaderOf, setLeader } from "../../social/following/index.js";
import { formGroup, groupLeaderOf, leaveGroup, membersWith, setGroup } from "../../social/groups/index.js";
import { dikuVerb } from "./components.js";
import { refuse, says } from "./messages.js";

interface Policy {
  readonly open: boolean;
  readonly anonymous: boolean;
}
/** A player who has typed `group new` has one, even while no one has joined. */
const POLICY = transientField<Policy>("groupPolicy");

const isGrouped = (who: Entity): boolean => who.get(POLICY) !== undefined || membersWith(who).length > 1;
const leads = (who: Entity): boolean => isGrouped(who) && groupLeaderOf(who) === who;

const vitalsOf = (who: Entity): string =>
  says.allVitals({
    hp: vitalOf(who, "hp"),
    mostHp: maximumOf(who, "hp"),
    mana: vitalOf(who, "mana"),
    mostMana: maximumOf(who, "mana"),
    moves: vitalOf(who, "moves"),
    mostMoves: maximumOf(who, "moves"),
  });

const isOpen = defineCheck("open-group", ({ actor, thing }) => {
  if (isGrouped(actor)) return refuse.inGroup();
  return groupLeaderOf(thing).get(POLICY)?.open ? undefined : refuse.noOpenGroup({ thing });
});

/** Joins the open group that `target` is in, and follows its leader. */
export const joinGroup = defineAction({
  name: "join-group",
  roles: { target: [canAddress, isOpen] },
  perform(turn, { actor, target }) {
    const leader = groupLeaderOf(target);
    const refused = leaderOf(actor) === leader ? undefined : turn.perform(follow, { thing: leader });
    if (refused) return refused;
    setGroup(actor, leader);
    return turn.emit(joined, { actor, target: leader });
  },
  report: null,
  isPrivate: true,
});
const joined = narrated<ActorEvent>("join-group", says.joined);

const isOwnMember = defineCheck("own-member", ({ actor, thing }) =>
  thing !== actor && groupLeaderOf(thing) === actor ? undefined : refuse.notOwnMember({ thing }),
);

/** Puts `target` out of the actor's group. */
export const expelMember = defineAction({
  name: "expel-member",
  roles: { target: isOwnMember },
  perform(_, { target }) {
    setGroup(target, undefined);
    setLeader(target, undefined);
  },
  report: says.expelled,
  isPrivate: true,
});

function listGroups(turn: Turn): void {
  const lines = usersSeenBy(turn.actor).flatMap((leader) => {
    const policy = leader.get(POLICY);
    if (!policy || policy.anonymous || !leads(leader)) return [];
    return says.listedGroup({ leader: leader.name, count: membersWith(leader).length, isOpen: policy.open });
  });
  turn.tell(lines.length ? indented(says.groups(), lines) : says.noGroups());
}

function setOption(turn: Turn, typed: string): Outcome {
  const { actor, world } = turn;
  const option = (["open", "anonymous"] as const).find((each) => each.startsWith(fold(typed)));
  if (!option) return wrongForm(["group option open", "group option anonymous"]);
  if (!leads(actor)) return refuse.notLeading();
  const before = actor.get(POLICY) ?? { open: false, anonymous: false };
  const policy = { ...before, [option]: !before[option] };
  world.set(actor, POLICY, policy);
  return turn.tell(says.groupPolicy(policy));
}

function leave(turn: Turn): Outcome {
  const { actor, world } = turn;
  const isAlone = membersWith(actor).length === 1 && isGrouped(actor);
  world.set(actor, POLICY, undefined);
  return isAlone ? turn.tell(says.groupEnded()) : turn.perform(leaveGroup, {});
}

function start(turn: Turn): Outcome {
  if (isGrouped(turn.actor)) return refuse.inGroup();
  turn.world.set(turn.actor, POLICY, { open: true, anonymous: false });
  return turn.tell(says.groupBegun());
}

const subcommand = (name: string, perform: (turn: Turn) => Outcome): Command =>
  defineCommand({
    verb: `group ${name}`,
    summary: group.summary,
    group: "You",
    unix: [`group ${name}`],
    perform,
  });

const group = defineCommand({
  verb: "group",
  summary: "Show your group with its vitals, or start, join or leave one.",
  help: '"group new" starts one that anyone may join, and "group list" shows those. "group option open" closes it or opens it, and "group option anonymous" hides it from the list. "group leave" leaves. A member follows the leader. "group bo" invites one who follows you.',
  ...dikuVerb("Company"),
  args: {
    followers: optional(some(formGroup.roles.target, { all: "here" })),
    host: optional(one(joinGroup.roles.target)),
    member: optional(one(expelMember.roles.target, { roots: ["here", "users"] })),
    option: optional(word()),
  },
  natural: ["group join|j {host}", "group kick|k {member}", "group option|o {option}"],
  unix: ["group", "group {followers}"],
  perform(turn, { followers, host, member, option }) {
    const { actor } = turn;
    if (followers) return turn.perform(formGroup, { target: followers });
    if (host) return turn.perform(joinGroup, { target: host });
    if (member) return turn.perform(expelMember, { target: member });
    if (option !== undefined) return setOption(turn, option);
    if (!isGrouped(actor)) return refuse.ungrouped();
    const lines = membersWith(actor).map((who) => says.member({ name: who.name, vitals: vitalsOf(who) }));
    return turn.tell(indented(says.members(), lines));
  },
});

export const groupForms = [
  subcommand("new", start),
  subcommand("list", listGroups),
  subcommand("leave", leave),
];

/** Tells the actor's vitals to their group, or else to the room. */
export const report = defineAction<object>({
  name: "report-vitals",
  perform: (turn, { actor }) => turn.emit(reported, { actor, vitals: vitalsOf(actor) }),
  report: null,
});
const reported: EventKind<ActorEvent & { vitals: string }> = {
  ...narrated<ActorEvent & { vitals: string }>("report-vitals", says.reported, { sense: "remote" }),
  audience: ({ actor }: ActorEvent) => (isGrouped(actor) ? membersWith(actor) : actor.outermost.occupants),
};

export const groupVerbs = [
  group,
  defineCommand({
    verb: "report",
    summary: "Tell your vitals to your group, or to the room if you have none.",
    ...dikuVerb("Company"),
    action: report,
  }),
];

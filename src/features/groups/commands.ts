import {
  type ActorEvent,
  canAddress,
  capitalise,
  defineCheck,
  defineCommand,
  ignorable,
  listed,
  narrated,
  optional,
  type Refusal,
  refusal,
  type Speech,
  some,
  styled,
  The,
  TheIs,
  text,
  the,
  type World,
} from "../../sdk.js";
import { leaderOf } from "../following/index.js";
import { GROUP_USES, groupLeaderOf, membersWith, setGroup } from "./state.js";

const joinedGroup = narrated<ActorEvent>("group", "{actor} {take|takes} {target} into the group.");
const leftGroup = narrated<ActorEvent>("ungroup", "{actor} {leave|leaves} the group.");
const toldGroup = ignorable<Speech>({
  type: "group-tell",
  sense: "remote",
  audience: ({ actor }) => membersWith(actor),
  render: ({ actor, words }) => `${styled("speech", "[group]")} ${The(actor)}: ${words}`,
});

const notInGroup = (): Refusal => refusal("no-group", "You are not in a group.");
const mayJoin = defineCheck("may-join-group", ({ actor, thing }) => {
  if (groupLeaderOf(actor) !== actor)
    return refusal("not-group-leader", "Only its leader can add to a group.");
  if (leaderOf(thing) !== actor)
    return refusal("not-follower", `${The(thing)} would have to follow you first.`, thing);
  return groupLeaderOf(thing) === actor
    ? refusal("already-grouped", `${TheIs(thing)} in your group already.`, thing)
    : undefined;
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
    ...GROUPS,
    args: { followers: optional(some([canAddress, mayJoin], { all: "here" })) },
    perform(turn, { followers }) {
      const { actor } = turn;
      for (const target of followers ?? []) {
        setGroup(target, actor);
        turn.emit(joinedGroup, { actor, target });
      }
      if (followers) return undefined;
      const names = membersWith(actor).map(the);
      return names.length > 1
        ? turn.tell(`${capitalise(names[0] ?? "")} leads ${listed(names.slice(1))}.`)
        : notInGroup();
    },
  }),
  defineCommand({
    verb: "ungroup",
    summary: "Leave your group, or break up the one that you lead.",
    ...GROUPS,
    natural: ["leave group"],
    perform(turn) {
      const [leader, ...members] = membersWith(turn.actor);
      if (!members.length) return notInGroup();
      for (const actor of leader === turn.actor ? members : [turn.actor]) {
        setGroup(actor, undefined);
        turn.emit(leftGroup, { actor, target: leader });
      }
      return undefined;
    },
  }),
  defineCommand({
    verb: "gtell",
    aliases: ["gsay"],
    summary: "Speak to your group, wherever they are.",
    ...GROUPS,
    args: { words: text() },
    perform: (turn, { words }) =>
      membersWith(turn.actor).length > 1 ? turn.emit(toldGroup, { actor: turn.actor, words }) : notInGroup(),
  }),
];

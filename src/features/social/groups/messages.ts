import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("groups", {
  joined: "{actor} {take|takes} {target} into the group.",
  left: "{actor} {leave|leaves} the group.",
  proposed: "You {isInvitation? invite {other} into your group|ask to join the group of {other}}.",
  proposal:
    '{The actor} {isInvitation? invites you into a group|asks to join your group}. Type "group {name}" to agree.',
  members: "{Leader} leads {members}.",
  line: "{@speech [group]} {The actor}: {words}",
});

export const refuse = defineRefusals("groups", {
  noGroup: "You are not in a group.",
  alreadyGrouped:
    "{isLeader? You are in the group of {the thing}|{The thing} {thing: is|are} in your group} already.",
  notGroupLeader: "Only its leader can add to a group.",
  notFollower: "{The thing} would have to follow you first.",
});

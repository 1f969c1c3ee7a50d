import { type Entity, extensionPoint, transientField, type World } from "../../../sdk.js";
import { followersOf, leaderOf } from "../following/index.js";

const GROUPED_WITH = transientField<Entity>("groupedWith");

/**
 * Returns the leader of someone's group, or that someone if they are in none. A member stays in a group for as long
 * as they follow whoever let them in.
 */
export const groupLeaderOf = (who: Entity): Entity => {
  const leader = who.get(GROUPED_WITH);
  return leader && leaderOf(who) === leader ? leader : who;
};

/** The leader who has asked them to join, and the one whom they have asked to let them in. */
export const INVITED_BY = transientField<Entity>("invitedBy");
export const APPLIED_TO = transientField<Entity>("appliedTo");

export function setGroup(who: Entity, leader: Entity | undefined): void {
  who.world.set(who, GROUPED_WITH, leader);
  for (const field of [INVITED_BY, APPLIED_TO]) who.world.set(who, field, undefined);
}

/**
 * Lists the members of someone's group, wherever they are, with the leader first. Someone who is in no group is a
 * group of one.
 */
export function membersWith(who: Entity): Entity[] {
  const leader = groupLeaderOf(who);
  return [
    leader,
    ...followersOf(leader).filter(
      (each) => !each.destroyed && each !== leader && groupLeaderOf(each) === leader,
    ),
  ];
}

export const groupHere = (who: Entity): Entity[] =>
  membersWith(who).filter((member) => member.outermost === who.outermost);

/** A world has groups if any feature that shares things out among them says so. */
export const GROUP_USES = extensionPoint<{ readonly name: string; isOn(world: World): boolean }>(
  "group-uses",
  ({ name }) => name,
);

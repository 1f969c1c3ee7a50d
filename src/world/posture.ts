import type { Entity } from "./entity.js";
import { passingField } from "./fields.js";

const SITTING = passingField<{ readonly on: Entity; readonly arrival: number }>("sitting");
const LEADER = passingField<Entity>("leader");
const FOLLOWERS = passingField<readonly Entity[]>("followers");

/** What someone sits on: the room, for its floor. Leaving, or losing the seat, stands them up. */
export function postureOf(who: Entity): Entity | undefined {
  const sitting = who.get(SITTING);
  const holds = sitting?.arrival === who.arrival && (sitting.on === who.env || sitting.on.env === who.env);
  return holds ? sitting.on : undefined;
}

export const setPosture = (who: Entity, on: Entity | undefined): void =>
  who.world.set(who, SITTING, on && { on, arrival: who.arrival });

export const leaderOf = (who: Entity): Entity | undefined => who.get(LEADER);
export const followersOf = (leader: Entity): readonly Entity[] => leader.get(FOLLOWERS) ?? [];

export function setLeader(who: Entity, leader: Entity | undefined): void {
  const { world } = who;
  const before = leaderOf(who);
  if (before)
    world.set(
      before,
      FOLLOWERS,
      followersOf(before).filter((follower) => follower !== who),
    );
  if (leader) world.set(leader, FOLLOWERS, [...followersOf(leader), who]);
  world.set(who, LEADER, leader);
}

import { type Entity, transientField } from "../../sdk.js";

const LEADER = transientField<Entity>("leader");
const FOLLOWERS = transientField<readonly Entity[]>("followers");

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

import { type Entity, transientField } from "../../../sdk.js";

const LEADER = transientField<Entity>("leader", { safe: (_, __, leader) => leader === undefined });
const FOLLOWERS = transientField<readonly Entity[]>("followers", { safe: "visitors" });

export const leaderOf = (who: Entity): Entity | undefined => who.get(LEADER);
export const followersOf = (leader: Entity): readonly Entity[] => leader.get(FOLLOWERS) ?? [];

/** The characters that follow someone, such as their pet. */
export const retinueOf = (leader: Entity): Entity[] =>
  followersOf(leader).filter((each) => !each.isPlayer && !each.destroyed);

const LED = transientField<{ readonly from: Entity; readonly turn: number }>("led", { safe: "visitors" });

export const markLed = (who: Entity, from: Entity): void =>
  who.world.set(who, LED, { from, turn: who.world.journal.current.serial });

/** The room that they are leaving in this turn, if the step is someone else's choice. */
export function ledFrom(who: Entity): Entity | undefined {
  const led = who.get(LED);
  return led?.turn === who.world.journal.current.serial ? led.from : undefined;
}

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

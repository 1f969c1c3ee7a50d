import { destinationOf, doorOf, type Entity, type Guard, keyFor, usableExits } from "../../../sdk.js";
import { unwelcome } from "../combat/index.js";
import { refuse } from "./messages.js";
import { MAX_ROOMS, roomsAround } from "./rooms.js";

/** Those who are not connected count too, since they would wake there. */
function playersIn(rooms: ReadonlySet<Entity>, { world }: Entity): Entity[] {
  const players = world.players();
  world.work.spend(players.length);
  return players.filter((player) => rooms.has((player.parkedIn ?? player).outermost));
}

/** Whether locking the door would cut them off from the start room, and from its other side. */
function isShutIn(player: Entity, door: Entity, sides: readonly Entity[]): boolean {
  const rooms = roomsAround((player.parkedIn ?? player).outermost, (from, exit) => {
    const other = doorOf(from, exit);
    const isBarred = other && (other === door || other.isLocked) && !keyFor(player, other);
    return !isBarred && usableExits(player, from).includes(exit);
  });
  return (
    rooms.size < MAX_ROOMS && !rooms.has(player.world.startRoom) && !sides.every((side) => rooms.has(side))
  );
}

export const notLockingIn: Guard = {
  name: "not-locking-in",
  acts: ["lock"],
  test({ actor, thing: door }) {
    const here = actor.outermost;
    const exit = here.exits?.find((each) => doorOf(here, each) === door);
    const beyond = exit && destinationOf(here, exit);
    if (!beyond || !keyFor(actor, door)) return undefined;
    const sides = [here, beyond];
    const near = sides.flatMap((side) => {
      const rooms = roomsAround(
        side,
        (from, way) => doorOf(from, way) !== door && !doorOf(from, way)?.isLocked,
      );
      return rooms.size < MAX_ROOMS && !rooms.has(actor.world.startRoom) ? [...rooms] : [];
    });
    const isTrapping =
      near.length > 0 &&
      playersIn(new Set(near), actor).some(
        (player) => !player.isBuilder && unwelcome(actor, player, "") && isShutIn(player, door, sides),
      );
    // It names no one, as they may be out of sight.
    return isTrapping ? { ...refuse.wouldTrap(undefined, door), secret: true } : undefined;
  },
};

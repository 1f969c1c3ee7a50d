// A new character answers in a room of its own, so that nothing in the world can see it or act on it until then.

import { type Entity, makeRoom, plain, type Section, type TurnContext, travel } from "../../../sdk.js";
import { says } from "./messages.js";

const PREFIX = "/-/questions-";

export const waitingRoomOf = ({ world, id }: Entity): Entity | undefined => world.find(PREFIX + id);

export function putInWaitingRoom(player: Entity): void {
  const { world, id } = player;
  const description = plain(says.introduction()).replaceAll("{", "{{");
  world.move(player, makeRoom(world, { path: PREFIX + id, title: plain(says.title()), description }));
}

/** Sends all who are in a player's waiting room to the start, and destroys it. With no `ctx`, no one is told. */
export function closeWaitingRoom(player: Entity, ctx?: TurnContext): void {
  const { world } = player;
  const room = waitingRoomOf(player);
  if (!room) return;
  if (ctx) for (const who of [...room.occupants]) travel(ctx.as(who), world.startRoom);
  for (const left of [...room.contents, ...(player.parkedIn === room ? [player] : [])])
    world.move(left, world.startRoom);
  world.destroy(room);
}

/** To read that there are no exits would only puzzle someone who is not in the world yet. */
export const noExitsLine: Section = {
  of: "room",
  name: "exits",
  render: ({ subject }, usual) => (subject.path.startsWith(PREFIX) ? undefined : usual()),
};

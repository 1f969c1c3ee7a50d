import { type ActorEvent, defineEvent, type Entity, type Markup, narrated } from "../../../sdk.js";
import { zoneOf } from "../active-areas/index.js";
import { says } from "./messages.js";

/** A rule's text for a room. `target` is the one there who is not told. */
export const echoed = defineEvent<{ room: Entity; text: Markup; target?: Entity }>({
  type: "echo",
  sense: "heard",
  shared: true,
  audience: ({ room, target }) => [...room.occupants].filter((who) => who !== target),
  render: ({ text }) => text,
});

/** What a character says to one player alone. */
export const replied = narrated<ActorEvent & { words: string; speech: Markup }>("reply", says.replied, {
  sense: "heard",
});

/** A rule's text for every player in the area, or the copy of one, that a room is in. */
export const resounded = defineEvent<{ room: Entity; text: Markup }>({
  type: "area-echo",
  sense: "remote",
  shared: true,
  audience({ room }) {
    const { world } = room;
    const zone = zoneOf(room);
    const users = world.users();
    world.work.spend(4 * users.length);
    return users.filter((user) => zoneOf(user) === zone);
  },
  render: ({ text }) => text,
});

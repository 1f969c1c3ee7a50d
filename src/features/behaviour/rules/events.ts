import {
  type ActorEvent,
  areaOf,
  defineEvent,
  type Entity,
  type Markup,
  narrated,
  type World,
} from "../../../sdk.js";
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

/** A rule's text for every player in an area. */
export const resounded = defineEvent<{ world: World; area: string; text: Markup }>({
  type: "area-echo",
  sense: "remote",
  shared: true,
  audience({ world, area }) {
    const users = world.users();
    world.work.spend(4 * users.length);
    return users.filter((user) => areaOf(user.outermost.blueprint.path) === area);
  },
  render: ({ text }) => text,
});

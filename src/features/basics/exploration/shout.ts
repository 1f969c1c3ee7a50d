import {
  defineAction,
  defineCommand,
  destinationOf,
  type Entity,
  ignorable,
  narrated,
  permitted,
  type Speech,
  text,
  validate,
} from "../../../sdk.js";
import { says } from "./messages.js";

/** How many exits away a shout is heard. */
const EARSHOT = 2;

function roomsWithin(room: Entity, steps: number): Set<Entity> {
  const rooms = new Set([room]);
  for (let step = 0; step < steps; step++) {
    for (const from of [...rooms]) {
      room.world.work.spend(4 * (from.exits?.length ?? 0));
      for (const exit of from.exits ?? []) rooms.add(destinationOf(from, exit) ?? room);
    }
  }
  return rooms;
}

/** It has the type of `say`, so that rules in the room hear it as they hear any speech. */
const shouted = ignorable<Speech>({
  ...narrated<Speech>("say", says.shouted, { sense: "heard" }),
  audience: ({ actor }) => actor.outermost.occupants,
});

/** Who it is cannot be seen from another room, but a player's voice is known, as on a channel. */
const carried = ignorable<Speech>({
  type: "shout",
  sense: "remote",
  shared: true,
  audience: ({ actor }) =>
    [...roomsWithin(actor.outermost, EARSHOT)].slice(1).flatMap((room) => [...room.occupants]),
  render: ({ actor, words }) => says.shoutedNearby({ actor, isPlayer: actor.isPlayer, words }),
});

/** Says `words` so loudly that the rooms nearby hear them. A guard that refuses `say` refuses this too. */
export const shout = defineAction<{ words: string }>({
  name: "shout",
  safe: true,
  check: (actor, { words }) => validate(permitted("say"), { actor, thing: actor, words }),
  perform: (turn, speech) => turn.emit(shouted, speech),
  report: carried,
  hasWords: true,
  isAmbient: true,
});

export const shoutVerb = defineCommand({
  verb: "shout",
  aliases: ["yell", "holler"],
  summary: "Call out, so that the rooms nearby hear you too.",
  help: 'To reach every player, use "chat".',
  group: "Company",
  yields: true,
  args: { words: text() },
  action: shout,
});

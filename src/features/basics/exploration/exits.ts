import {
  cannotSee,
  defineCommand,
  destinationOf,
  doorOf,
  type Entity,
  exitsLine,
  exitsOf,
  eyesOf,
  hasVisited,
  indented,
  link,
  shown,
  styled,
} from "../../../sdk.js";
import { says } from "./messages.js";

const listedExits = shown<{ actor: Entity }>("exits", ({ actor }, viewer) => {
  const room = actor.outermost;
  const ways = exitsOf(eyesOf(actor), room);
  const lines = ways.flatMap((exit) => {
    const to = destinationOf(room, exit, actor);
    const door = doorOf(room, exit);
    if (!to) return [];
    return says.exit({
      exit: link(styled("exit", exit.name), `walk ${exit.name}`),
      room: hasVisited(actor, to) && to,
      door: door?.isClosed && door,
    });
  });
  return indented(exitsLine(viewer, ways), lines);
});

export const exits = defineCommand({
  verb: "exits",
  summary: "List the ways out, and where you know them to lead.",
  group: "Moving",
  local: true,
  perform: (turn) => cannotSee(turn.actor) ?? turn.emit(listedExits, { actor: turn.actor }),
});

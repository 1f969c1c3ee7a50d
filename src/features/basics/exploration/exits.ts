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
  the,
} from "../../../sdk.js";

const listedExits = shown<{ actor: Entity }>("exits", ({ actor }, viewer) => {
  const room = actor.outermost;
  const ways = exitsOf(eyesOf(actor), room);
  const lines = ways.flatMap((exit) => {
    const to = destinationOf(room, exit);
    const door = doorOf(room, exit);
    if (!to) return [];
    const place = hasVisited(actor, to) ? to.name : "somewhere you have not been";
    return `${link(styled("exit", exit.name), `walk ${exit.name}`)}: ${place}${door?.isClosed ? ` (${the(door)} is closed)` : ""}`;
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

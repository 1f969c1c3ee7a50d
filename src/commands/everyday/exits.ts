import { link, styled } from "../../text/markup.js";
import { destinationOf } from "../../validation/passage.js";
import type { Entity } from "../../world/entity.js";
import { the } from "../../world/names.js";
import { doorOf, exitsOf, eyesOf } from "../../world/sight.js";
import { hasVisited } from "../../world/visits.js";
import { defineCommand } from "../command.js";
import { exitsLine } from "../describe/rooms.js";
import { indented } from "../describe/things.js";
import { shown } from "../events.js";

const listedExits = shown<{ actor: Entity }>("exits", ({ actor }, viewer) => {
  const room = actor.outermost;
  const ways = exitsOf(eyesOf(actor), room);
  const lines = ways.flatMap((exit) => {
    const [to, door] = [destinationOf(room, exit), doorOf(room, exit)];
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
  perform: (turn) => turn.emit(listedExits, { actor: turn.actor }),
});

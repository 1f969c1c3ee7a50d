import type { Outcome, Turn } from "../../actions/turn.js";
import { optional, phrase, quietly } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { fold } from "../../text/grammar.js";
import { shownWord } from "../../text/vocabulary.js";
import { isRefusal } from "../../validation/check.js";
import { findExit, findWay } from "../../validation/passage.js";
import { oppositeOf } from "../../world/directions.js";
import { exitsOf, eyesOf } from "../../world/sight.js";
import { typedDirection } from "../../world/typed-directions.js";
import { walk } from "../travel.js";

function walkBy(turn: Turn, way: string, quietly: boolean): Outcome {
  const exit = findWay(turn.actor, way);
  return isRefusal(exit) ? exit : turn.perform(walk, { exit, quietly });
}

export const walkVerb = defineCommand({
  verb: "walk",
  aliases: ["go", "run"],
  summary: "Leave by an exit.",
  help: 'The name of the exit is enough: "north", or just "n".',
  group: "Moving",
  local: true,
  options: [quietly],
  args: { exit: optional(phrase("place")) },
  natural: [
    "walk to|through|into {exit}",
    "enter {exit}",
    "walk to|through|into the {exit}",
    "enter the {exit}",
    "leave",
    "leave the room",
  ],
  unix: ["walk {exit}"],
  complete: (actor) => exitsOf(eyesOf(actor), actor.outermost).map(({ name }) => shownWord(name)),
  isImplied(actor, words) {
    const way = words.replace(/ (?:-q|quietly)$/i, "").toLowerCase();
    return (typedDirection(way) ?? oppositeOf(way) ?? findExit(actor, way)) !== undefined;
  },
  namesNothing(actor, { exit = "out" }) {
    return !typedDirection(fold(exit)) && isRefusal(findWay(actor, exit));
  },
  perform: (turn, { exit = "out", quietly }) => walkBy(turn, exit, quietly),
});

export const back = defineCommand({
  verb: "back",
  summary: "Return the way you came.",
  group: "Moving",
  local: true,
  options: [quietly],
  perform: (turn, { quietly }) => walkBy(turn, "back", quietly),
});

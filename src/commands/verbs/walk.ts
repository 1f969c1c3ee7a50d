import { fold } from "../../text/grammar.js";
import { isRefusal } from "../../validation/check.js";
import { passage } from "../../validation/passage.js";
import { fullDirection } from "../../world/directions.js";
import { exitsOf, eyesOf } from "../../world/sight.js";
import { optional, phrase, quietly } from "../args.js";
import { defineCommand } from "../command.js";
import { travel } from "../travel.js";

export const walk = defineCommand({
  verb: "walk",
  aliases: ["go", "run"],
  summary: "Leave by an exit.",
  help: 'The name of the exit is enough: "north", or just "n".',
  group: "Moving",
  local: true,
  options: [quietly],
  args: { exit: optional(phrase()) },
  natural: [
    "walk to|through|into {exit}",
    "enter {exit}",
    "walk to|through|into the {exit}",
    "enter the {exit}",
    "leave",
    "leave the room",
  ],
  unix: ["walk {exit}"],
  complete: (actor) => exitsOf(eyesOf(actor), actor.outermost).map(({ name }) => name),
  namesNothing(actor, { exit = "out" }) {
    const way = fullDirection(fold(exit)) ? undefined : passage(actor, exit);
    return way !== undefined && isRefusal(way) && way.check === "exit-exists";
  },
  perform(turn, { exit = "out", quietly }) {
    const way = passage(turn.actor, exit);
    return isRefusal(way) ? way : travel(turn, way.to, way.exit, quietly);
  },
});

export const back = defineCommand({
  verb: "back",
  summary: "Return the way you came.",
  group: "Moving",
  local: true,
  options: [quietly],
  perform: (turn, { quietly }) => walk.perform(turn, { exit: "back", quietly }),
});

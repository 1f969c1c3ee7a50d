import { passage } from "../../validation/passage.js";
import { exitsOf, eyesOf } from "../../world/sight.js";
import { phrase, quietly } from "../args.js";
import { defineCommand } from "../command.js";
import { travel } from "../travel.js";

export const walk = defineCommand({
  verb: "walk",
  aliases: ["go", "run"],
  summary: "Leave by an exit.",
  help: 'The name of the exit is enough: "north", or just "n". "go back" returns the way you came.',
  group: "Moving",
  local: true,
  options: [quietly],
  args: { exit: phrase() },
  natural: [
    "walk to|through|into {exit}",
    "enter {exit}",
    "walk to|through|into the {exit}",
    "enter the {exit}",
  ],
  complete: (actor) => exitsOf(eyesOf(actor), actor.outermost).map(({ name }) => name),
  perform(turn, { exit, quietly }) {
    const way = passage(turn.actor, exit);
    return "cause" in way ? way : travel(turn, way.to, way.exit, quietly);
  },
});

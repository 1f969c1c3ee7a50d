import { passage } from "../../validation/passage.js";
import { exitsOf, eyesOf } from "../../world/sight.js";
import { phrase, quietly } from "../args.js";
import { defineCommand } from "../command.js";
import { travel } from "../travel.js";

export const walk = defineCommand({
  verb: "walk",
  aliases: ["go", "climb", "run"],
  summary: "Leave by an exit.",
  help: 'The name of the exit is enough: "north", or just "n".',
  group: "Moving",
  local: true,
  options: [quietly],
  args: { exit: phrase() },
  natural: ["walk to|through the {exit}", "walk to|through {exit}"],
  complete: (actor) => exitsOf(eyesOf(actor), actor.outermost).map(({ name }) => name),
  perform(turn, { exit, quietly }) {
    const way = passage(turn.actor, exit);
    return "cause" in way ? way : travel(turn, way.to, way.exit, quietly);
  },
});

import { canGoTo } from "../../validation/passage.js";
import { one, quietly } from "../args.js";
import { defineCommand } from "../command.js";
import { showArrival, travel } from "../travel.js";

export const goto = defineCommand({
  verb: "goto",
  summary: "Go straight to a room, or to where someone or something is.",
  help: 'Try "goto bob", "goto /lab/blue" or "goto ~/workroom".',
  group: "Building",
  role: "builder",
  options: [quietly],
  args: { place: one(canGoTo, { roots: ["users", ""] }) },
  perform(turn, { place, quietly }) {
    const room = place.outermost;
    return room === turn.actor.env ? showArrival(turn) : travel(turn, room, undefined, quietly);
  },
});

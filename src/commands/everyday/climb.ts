import { findExit } from "../../validation/passage.js";
import { fullDirection } from "../../world/directions.js";
import { optional, phrase } from "../args.js";
import { defineCommand } from "../command.js";

export const climb = defineCommand({
  verb: "climb",
  summary: "Go up, take an exit, or try to climb something.",
  group: "Moving",
  local: true,
  args: { way: optional(phrase()) },
  natural: ["climb up|down|onto|into {way}"],
  perform(turn, { way = "up" }) {
    const isExit = fullDirection(way.toLowerCase()) ?? findExit(turn.actor, way);
    turn.run(`${isExit ? "walk" : "use"} "${way}"`);
  },
});

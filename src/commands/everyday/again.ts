import { nothingToRepeat } from "../../validation/everyday.js";
import { defineCommand } from "../command.js";
import { LAST_COMMAND } from "../dispatch.js";

export const again = defineCommand({
  verb: "again",
  aliases: ["g"],
  summary: "Repeat your last command.",
  group: "You",
  local: true,
  unrepeatable: true,
  perform(turn) {
    const line = turn.actor.get(LAST_COMMAND);
    return line === undefined ? nothingToRepeat() : void turn.run(line);
  },
});

import { defineCommand, LAST_COMMAND } from "../../sdk.js";
import { nothingToRepeat } from "./checks.js";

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

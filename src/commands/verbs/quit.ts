import { SESSIONS } from "../../actions/services.js";
import { defineCommand } from "../../parser/command.js";
import { reports } from "../messages.js";

export const quit = defineCommand({
  verb: "quit",
  aliases: ["logout"],
  summary: "Leave the world.",
  group: "You",
  local: true,
  irreversible: true,
  perform(turn) {
    turn.tell(reports.goodbye());
    turn.afterCommit(() => turn.use(SESSIONS).end(turn.actor, "quit"));
  },
});

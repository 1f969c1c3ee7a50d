import { defineCommand } from "../command.js";
import { indented } from "../describe/things.js";

export const who = defineCommand({
  verb: "who",
  summary: "List the players who are connected.",
  group: "Company",
  perform(turn) {
    const names = turn.world.users().map((player) => player.name + (player.isBuilder ? " (builder)" : ""));
    turn.tell(
      indented(`${names.length} ${names.length === 1 ? "player is" : "players are"} connected:`, names),
    );
  },
});

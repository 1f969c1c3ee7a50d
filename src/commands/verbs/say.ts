import { text } from "../args.js";
import { defineCommand } from "../command.js";
import { narrated } from "../events.js";
import { ignorable, type Speech } from "../speech.js";

export const said = ignorable(narrated<Speech>("say", '{actor} {say|says}, "{words}"', { sense: "heard" }));

export const say = defineCommand({
  verb: "say",
  aliases: ["'"],
  summary: "Speak to everyone in the room.",
  group: "Company",
  local: true,
  args: { words: text() },
  perform: (turn, { words }) => turn.emit(said, { actor: turn.actor, words }),
});

import {
  defineCommand,
  type Interpreter,
  instead,
  LAST_COMMAND,
  LAST_REFUSAL,
  optional,
  phrase,
  WORDS,
} from "../../../sdk.js";
import { nothingToMend, nothingToRepeat } from "./checks.js";

export const again = defineCommand({
  verb: "again",
  aliases: ["g", "!"],
  summary: "Repeat your last command.",
  group: "You",
  local: true,
  unrepeatable: true,
  perform(turn) {
    const line = turn.actor.get(LAST_COMMAND);
    return line === undefined ? nothingToRepeat() : void turn.run(line);
  },
});

/** `yes` answers "Did you mean…?". */
export const agreement: Interpreter = {
  name: "agreement",
  stage: "unknown",
  interpret: ({ actor }, _, line) =>
    WORDS.yes.includes(line.toLowerCase()) && actor.get(LAST_REFUSAL)?.slip?.().meant
      ? instead("oops")
      : "ignored",
};

export const oops = defineCommand({
  verb: "oops",
  summary: "Mend the word that was not understood in your last command.",
  help: 'After "get lmap", type "oops lamp". Alone, it takes up the suggestion that was made.',
  group: "You",
  local: true,
  yields: true,
  unrepeatable: true,
  args: { words: optional(phrase()) },
  perform(turn, { words }) {
    const { typed = "", meant, line = "" } = turn.actor.get(LAST_REFUSAL)?.slip?.() ?? {};
    const at = typed ? line.toLowerCase().lastIndexOf(typed.toLowerCase()) : -1;
    const mended = words ?? meant;
    if (at < 0 || mended === undefined || /^oops/i.test(mended)) return nothingToMend();
    turn.run(line.slice(0, at) + mended + line.slice(at + typed.length));
    return undefined;
  },
});

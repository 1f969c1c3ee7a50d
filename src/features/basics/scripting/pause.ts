import { defineCommand, fold, type Interpreter, instead, phrase, seconds } from "../../../sdk.js";
import { badPause } from "./checks.js";

const LONGEST_PAUSE = 60;
const TIME = /^(?:for )?(\d[\d.]*(?: ?[a-z]+)?)$/;

export const pause = defineCommand({
  verb: "pause",
  summary: "Wait some seconds before the rest of the line.",
  help: `"wait 2; wave" waves after two seconds. The longest is ${LONGEST_PAUSE}. Typing "stop" meanwhile ends the line.`,
  group: "Scripting",
  local: true,
  yields: true,
  unrepeatable: true,
  args: { seconds: phrase() },
  perform(turn, values) {
    const [, time = ""] = TIME.exec(fold(values.seconds)) ?? [];
    const length = /^[\d.]+$/.test(time) ? Number(time) : seconds(time);
    return length > 0 && length <= LONGEST_PAUSE
      ? turn.next(() => {}, Math.ceil(length * 1000))
      : badPause(LONGEST_PAUSE);
  },
});

/** `wait` alone is a gesture, and with a time it is a pause. */
export const waiting: Interpreter = {
  name: "waiting",
  stage: "unknown",
  interpret: (_, __, line) =>
    /^(?:wait|sleep) (?:for )?-?\d/i.test(line) ? instead(line.replace(/^\S+/, "pause")) : "ignored",
};

import { defineCommand, flag } from "../../../sdk.js";
import { atBoard, canUse } from "../checks.js";
import { performControl } from "../control.js";
import { boardArg } from "../nearby.js";

export const undo = defineCommand({
  verb: "undo",
  summary: "Take back your last move in a game.",
  help: "If your opponent has moved since, they are asked to agree, and both moves are taken back.",
  group: "Games",
  menu: { checks: [atBoard, canUse("undo")] },
  options: [
    flag("force", "take back the last move, whoever made it (builders)", { short: "f", adverb: "forcibly" }),
  ],
  args: { board: boardArg },
  perform: (turn, { board, force }) => performControl(turn, board, force ? "force-undo" : "undo"),
});

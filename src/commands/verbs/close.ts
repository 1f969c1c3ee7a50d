import { canClose } from "../../validation/closures.js";
import { quietly, some } from "../args.js";
import { swing } from "../closures.js";
import { defineCommand } from "../command.js";

export const close = defineCommand({
  verb: "close",
  aliases: ["shut"],
  summary: "Close a container or a door.",
  group: "Things",
  local: true,
  options: [quietly],
  args: { things: some(canClose, { exits: true, deed: "close" }) },
  perform(turn, { things, quietly }) {
    for (const thing of things) swing(turn, { actor: turn.actor, thing, quietly }, false);
  },
});

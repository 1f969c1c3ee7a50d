import { canClose } from "../../validation/closures.js";
import { quietly, some } from "../args.js";
import { close } from "../closures.js";
import { defineCommand } from "../command.js";

export const closeVerb = defineCommand({
  verb: "close",
  aliases: ["shut"],
  summary: "Close a container or a door.",
  group: "Things",
  local: true,
  options: [quietly],
  args: { things: some(canClose, { exits: true, action: close }) },
  perform: (turn, { things, quietly }) => turn.perform(close, { thing: things, quietly }),
});

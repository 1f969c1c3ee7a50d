import { quietly, some } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { canClose } from "../../validation/closures.js";
import { close } from "../closures.js";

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

import { canOpen } from "../../validation/closures.js";
import { quietly, some } from "../args.js";
import { swing } from "../closures.js";
import { defineCommand } from "../command.js";

export const open = defineCommand({
  verb: "open",
  summary: "Open a container or a door.",
  group: "Things",
  local: true,
  options: [quietly],
  args: { things: some(canOpen, { exits: true }) },
  perform(turn, { things, quietly }) {
    for (const thing of things) swing(turn, { actor: turn.actor, thing, quietly }, true);
  },
});

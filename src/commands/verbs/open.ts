import { one, optional, quietly, some } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { canOpen, canTurnLock, canUnlock } from "../../validation/closures.js";
import { open, unlock } from "../closures.js";

export const openVerb = defineCommand({
  verb: "open",
  summary: "Open a container or a door.",
  group: "Things",
  local: true,
  options: [quietly],
  args: {
    things: optional(some(canOpen, { exits: true, action: open })),
    lock: optional(one(canUnlock, { exits: true, action: unlock })),
    key: optional(one(canTurnLock, { with: "lock" })),
  },
  natural: ["open {lock} with|using {key}", "open up {things}"],
  unix: ["open {things}"],
  perform(turn, { things = [], lock, key, quietly }) {
    if (!lock) return turn.perform(open, { thing: things, quietly });
    // If the opening is refused, the unlocking still stands.
    return (
      turn.perform(unlock, { thing: lock, key, quietly }) ??
      void turn.attempt(() => turn.perform(open, { thing: lock, quietly }))
    );
  },
});

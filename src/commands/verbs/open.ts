import { addressOf } from "../../ospec/address.js";
import { canOpen, canTurnLock, canUnlock } from "../../validation/closures.js";
import { one, optional, quietly, some } from "../args.js";
import { swing } from "../closures.js";
import { defineCommand } from "../command.js";

export const open = defineCommand({
  verb: "open",
  summary: "Open a container or a door.",
  group: "Things",
  local: true,
  options: [quietly],
  args: {
    things: optional(some(canOpen, { exits: true, deed: "open" })),
    lock: optional(one(canUnlock, { exits: true, deed: "unlock" })),
    key: optional(one(canTurnLock, { with: "lock" })),
  },
  natural: ["open {lock} with|using {key}", "open up {things}"],
  unix: ["open {things}"],
  perform(turn, { things = [], lock, key, quietly }) {
    const { actor } = turn;
    for (const thing of things) swing(turn, { actor, thing, quietly }, true);
    if (!lock || !key) return;
    const target = `"${addressOf(actor, lock)}"`;
    const manner = quietly ? "-q " : "";
    if (turn.run(`unlock ${manner}${target} "${addressOf(actor, key)}"`)) turn.run(`open ${manner}${target}`);
  },
});

import { canDrop } from "../../validation/transfer.js";
import { optional, part, quietly, some } from "../args.js";
import { defineCommand } from "../command.js";
import { narrated } from "../events.js";
import { type Transfer, transfer } from "../transfer.js";

export const dropped = narrated<Transfer>("drop", "{actor} {drop|drops} {things}.");

export const drop = defineCommand({
  verb: "drop",
  aliases: ["throw", "toss", "discard"],
  summary: "Put down something that you carry.",
  help: 'It may be inside something else that you carry: "drop backpack.pouch.coin".',
  group: "Things",
  local: true,
  options: [quietly],
  args: { things: some(canDrop, { all: "me" }), mark: optional(part()) },
  natural: [
    "put down {things}",
    "put {things} down",
    "drop|put {things} on|onto the floor|ground",
    "drop|put {things} on|onto floor|ground",
    "throw|toss away {things}",
    "throw|toss {things} away",
    "throw|toss {things} at {mark}",
  ],
  unix: ["drop {things}"],
  perform: (turn, { things, quietly }) =>
    transfer(turn, things, {
      to: turn.actor.vehicle ?? turn.actor.outermost,
      act: "drop",
      checks: canDrop,
      announce: (moved) => turn.emit(dropped, { actor: turn.actor, things: moved, quietly }),
    }),
});

import { canGive, canReceive } from "../../validation/transfer.js";
import type { Entity } from "../../world/entity.js";
import { one, quietly, some } from "../args.js";
import { defineCommand } from "../command.js";
import { narrated } from "../events.js";
import { type Transfer, transfer } from "../transfer.js";

export const gave = narrated<Transfer & { target: Entity }>(
  "give",
  "{actor} {give|gives} {things} to {target}.",
  {
    toTarget: "{actor} gives you {things}.",
  },
);

export const give = defineCommand({
  verb: "give",
  aliases: ["hand", "offer", "feed"],
  summary: "Hand something that you carry to someone.",
  group: "Things",
  local: true,
  options: [quietly],
  args: { receiver: one(canReceive), things: some(canGive, { all: "me", with: "receiver" }) },
  natural: ["give {things} to {receiver}", "give {things} to {receiver} except|but {things}"],
  unix: ["give {receiver} {things}", "give {things} {receiver}"],
  perform: (turn, { things, receiver, quietly }) =>
    transfer(turn, things, {
      to: receiver,
      act: "give",
      checks: canGive,
      announce: (moved) => turn.emit(gave, { actor: turn.actor, things: moved, target: receiver, quietly }),
    }),
});

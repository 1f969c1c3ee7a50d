import { defineAction } from "../../actions/action.js";
import { narrated } from "../../actions/events.js";
import { one, quietly, some } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { canGive, canReceive } from "../../validation/transfer.js";
import type { Entity } from "../../world/entity.js";
import { reports } from "../messages.js";
import type { Transfer } from "../transfer.js";

/** The actor has given `things` to `target`. */
export const gave = narrated<Transfer & { target: Entity }>("give", reports.give, {
  toTarget: reports.giveToYou,
});

/** Hands `thing` to `target`. */
export const give = defineAction({
  name: "give",
  safe: true,
  roles: { thing: canGive, target: canReceive },
  perform: ({ world }, { thing, target }) => world.move(thing, target),
  report: gave,
  together: true,
});

export const giveVerb = defineCommand({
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
    turn.perform(give, { thing: things, target: receiver, quietly }),
});

import { canPut, canPutInto } from "../../validation/transfer.js";
import { inOrOn } from "../../validation/wording.js";
import type { Entity } from "../../world/entity.js";
import { one, quietly, some } from "../args.js";
import { defineCommand } from "../command.js";
import { narrated } from "../events.js";
import { preferCarried } from "../in-hand.js";
import { type Transfer, transfer } from "../transfer.js";

export const stowed = narrated<Transfer & { container: Entity; where: string }>(
  "put",
  "{actor} {put|puts} {things} {where} {container}.",
);

export const put = defineCommand({
  verb: "put",
  aliases: ["place", "insert", "hang"],
  summary: "Put things into a container, or onto a surface.",
  help: "They need not be in your hands, but those that are come first.",
  group: "Things",
  local: true,
  options: [quietly],
  args: {
    things: some(canPut, {
      all: "me",
      deed: "take",
      with: "container",
      prefer: preferCarried,
    }),
    container: one(canPutInto, { deed: "put" }),
  },
  natural: [
    "put {things} in|into|inside|on|onto {container}",
    "put {things} back in|into|on {container}",
    "put {things} in|into|inside|on|onto {container} except|but {things}",
    "drop|throw|toss {things} in|into|on|onto {container}",
  ],
  perform: (turn, { things, container, quietly }) =>
    transfer(turn, things, {
      to: container,
      act: "put",
      checks: canPut,
      announce: (moved) =>
        turn.emit(stowed, { actor: turn.actor, things: moved, container, where: inOrOn(container), quietly }),
    }),
});

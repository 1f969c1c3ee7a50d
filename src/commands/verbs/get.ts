import { canReachInto, canTake } from "../../validation/transfer.js";
import { one, optional, quietly, some } from "../args.js";
import { defineCommand } from "../command.js";
import { narrated } from "../events.js";
import { type Transfer, transfer } from "../transfer.js";

export const took = narrated<Transfer>("take", "{actor} {take|takes} {things}.");

export const get = defineCommand({
  verb: "get",
  aliases: ["take", "grab"],
  summary: "Pick things up, or take them out of something.",
  help: 'You can say "get all", "get all except key" and "get 2 pebbles".',
  group: "Things",
  local: true,
  options: [quietly],
  menu: { label: "Take" },
  args: {
    things: some(canTake, { all: "here", deed: "take", within: "container" }),
    container: optional(one(canReachInto)),
  },
  natural: [
    "get {things} from|off|in {container}",
    "pick up {things}",
    "get {things} out of {container}",
    "pick up {things} from {container}",
    "get {things} from {container} except|but {things}",
    "remove {things} from {container}",
    "pick {things} up",
    "get out|back {things}",
    "get {things} out|back",
    "get {things} from|off the floor|ground",
    "get {things} from|off floor|ground",
  ],
  perform: (turn, { things, quietly }) =>
    transfer(turn, things, {
      to: turn.actor,
      act: "take",
      checks: canTake,
      announce: (moved) => turn.emit(took, { actor: turn.actor, things: moved, quietly }),
    }),
});

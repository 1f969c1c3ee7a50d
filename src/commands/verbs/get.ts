import { defineAction } from "../../actions/action.js";
import { narrated } from "../../actions/events.js";
import { one, optional, quietly, some } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { canReachInto, canTake } from "../../validation/transfer.js";
import { reports } from "../messages.js";
import type { Transfer } from "../transfer.js";

/** The actor has picked up `things`, or taken them out of something. */
export const took = narrated<Transfer>("take", reports.take);

/** Picks `thing` up, or takes it out of something. */
export const take = defineAction({
  name: "take",
  safe: true,
  roles: { thing: canTake },
  involves: ({ actor }) => ({ other: actor }),
  perform: ({ world }, { actor, thing }) => world.move(thing, actor),
  report: took,
  together: true,
  onDetails: true,
});

export const getVerb = defineCommand({
  verb: "get",
  aliases: ["take", "grab"],
  summary: "Pick things up, or take them out of something.",
  help: 'You can say "get all", "get all except key" and "get 2 pebbles".',
  group: "Things",
  local: true,
  options: [quietly],
  menu: { label: "Take" },
  args: {
    things: some(canTake, { all: "here", action: take, within: "container" }),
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
  perform: (turn, { things, quietly }) => turn.perform(take, { thing: things, quietly }),
});

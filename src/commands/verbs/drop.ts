import { defineAction } from "../../actions/action.js";
import { narrated } from "../../actions/events.js";
import { optional, part, quietly, some } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { canDrop } from "../../validation/transfer.js";
import { notThrown } from "../../validation/wording.js";
import type { Entity } from "../../world/entity.js";
import { reports } from "../messages.js";
import type { Transfer } from "../transfer.js";

/** The actor has dropped `things`. */
export const dropped = narrated<Transfer>("drop", reports.drop);

const floorOf = (actor: Entity): Entity => actor.enclosure ?? actor.outermost;

/** Puts `thing` down. */
export const drop = defineAction({
  name: "drop",
  safe: true,
  roles: { thing: canDrop },
  involves: ({ actor }) => ({ other: floorOf(actor) }),
  perform: ({ world }, { actor, thing }) => world.move(thing, floorOf(actor)),
  report: dropped,
  together: true,
});

export const dropVerb = defineCommand({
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
    "throw|toss {things} at|to|toward|towards|against|through|over|across|with {mark}",
  ],
  unix: ["drop {things}"],
  perform: (turn, { things, mark, quietly }) =>
    mark ? notThrown(things[0] as Entity) : turn.perform(drop, { thing: things, quietly }),
});

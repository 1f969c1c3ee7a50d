import { keyPath } from "../../ospec/paths.js";
import { one, quietly } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { defineCheck } from "../../validation/check.js";
import { canGoTo } from "../../validation/passage.js";
import { refusalToBuild } from "../../validation/roles.js";
import { mayBuild } from "../../world/authority.js";
import type { Entity } from "../../world/entity.js";
import { showArrival, travel } from "../travel.js";

/** An author can also go to where every player starts, and so is never shut in. */
const mayGoThere = defineCheck("may-go-there", ({ actor, thing }) => {
  const room = thing.outermost;
  if (room === actor.world.startRoom) return undefined;
  // Naming the area would tell where a player is.
  return mayBuild(actor, room) ? undefined : refusalToBuild(actor, thing.isPlayer ? thing : room);
});

/** An author's paths match only what is theirs, so any other room is found here, as is one that is named by its vnum. */
const roomByPath = (actor: Entity, typed: string): Entity | undefined => {
  if (typed === "start") return actor.world.startRoom;
  const found = actor.world.find(keyPath(typed, actor));
  return found?.isRoom ? found : undefined;
};

export const goto = defineCommand({
  verb: "goto",
  menu: false,
  summary: "Go straight to a room, or to where someone or something is.",
  help: 'Try "goto bob", "goto /lab/blue" or "goto ~/workroom". An author can go to their own rooms, and "goto start".',
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  options: [quietly],
  args: { place: one([canGoTo, mayGoThere], { roots: ["users", ""], otherwise: roomByPath }) },
  perform(turn, { place, quietly }) {
    const room = place.outermost;
    return room === turn.actor.env ? showArrival(turn) : travel(turn, room, undefined, quietly);
  },
});
